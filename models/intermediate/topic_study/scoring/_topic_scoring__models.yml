version: 2

models:
  - name: int_added_shares
    description: >
      One row per split, tested user, topic they reached, and model that the paper lacks, as in int_pool_shares.

  - name: int_blended_predictions
    description: >
      One row per training, tested user, previous topic set and kind of gap, with the blended model's likeliest topic.
      It chooses among the topics the user has gone on to, and the timed predictions of their group and the
      population.

  - name: int_paper_outcomes
    description: >
      One row per row of int_topic_outcomes for the paper's nine models on all transitions, with its split's periods.

  - name: int_pool_predictions
    description: >
      One row per pool and previous topic set, with each model's likeliest next topic. A chain's probability is lift +
      rest * marginal, averaged over the set's topics. So only a topic seen after one of those, or the marginal
      model's favourite, can win.

  - name: int_pool_questions
    description: >
      One row per pool and previous topic set that a tested transition needs a prediction for.

  - name: int_pool_shares
    description: >
      One row per split, tested user, topic they reached, and model and cohort of the paper: the topic's `actual`
      share of their test visits, and the mean of the probabilities that the model gave it.

  - name: int_tested_topics
    description: >
      One row per split, tested user and topic: the shares of their transitions that left it after a short and a long
      gap, and the `actual` share that reached it.

  - name: int_tested_transitions
    description: >
      One row per split and row of int_user_transitions that it tests: those in its test period, of users it trained
      on.

  - name: int_topic_divergences
    description: >
      One row per split, model and cohort: its users, and the mean of their divergences, in bits. A
      topic that a user never reached adds nothing to KL, and half its predicted share to JS, so it needs no row.

  - name: int_topic_outcomes
    description: >
      One row per split, model, cohort, kind of gap, true topic set and predicted topic, with its visits and their
      hits.

  - name: int_topic_scores
    description: >
      One row per split, model and cohort that has test visits, with all six measures.
