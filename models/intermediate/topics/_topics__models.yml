version: 2

models:
  - name: int_blended_topic_predictions
    description: >
      One row per training, tested user and previous topic set, with the blended model's likeliest topic by gap class.
      It chooses among the topics the user has gone on to, and the timed predictions of their group and the
      population.

  - name: int_added_divergences
    description: >
      One row per slice of users and scope, split, model and cohort that the paper lacks, with its mean divergences.

  - name: int_compared_divergences
    description: One row per slice of users, scope, split, model and cohort, with its mean KL and JS divergence.

  - name: int_compared_outcomes
    description: >
      One row per scope, split, model, cohort, gap class, true topic set and predicted topic, with its test visits.
      The paper's nine models are joined by repeat_last and blended.

  - name: int_compared_tests
    description: One row per scope, split and step that it tests.

  - name: int_cross_site_steps
    description: >
      One row per step, as in int_topic_steps, counting only the visits whose previous visit was on another host.

  - name: int_label_topics
    description: >
      One row per label, with its topic: the label cut to `topic_depth` parts. A topic's id is that label's.

  - name: int_listing_topics
    description: >
      One row per listed page, with its set of topics. A set of one has its topic's id; larger sets have negative ids.

  - name: int_mixed_topic_pages
    description: >
      One row per page with several topics. Any other page has only its label's topic, and needs no look-up by page.

  - name: int_next_topic_chances
    description: >
      One row per user and candidate for their next topic, with its blended probability. The gap to come is unknown.
      Candidates are the commonest topics, the commonest after the user's last in each of their pools, and the
      withheld.

  - name: int_next_topic_marginals
    description: >
      One row per topic in the directory or the log, with the population's marginal probability of it over the whole
      log. All withheld topics share one `shown_topic_id`, so that their probability can be found, and taken out, in
      one piece.

  - name: int_next_topic_moves
    description: >
      One row per pool and pair of topics seen in the whole log, with its weight. An outlier trains only their own
      pool. A user's own pool holds only the pairs that leave a topic of their last visit.

  - name: int_next_topic_users
    description: >
      One row per user with a visit: their group over the whole log, and the topic set of their last visit.

  - name: int_search_actions
    description: One row per readable search row. `page_id` is null for a search with no click.

  - name: int_search_activity
    description: >
      One row per user in the search input, and one for rows with no user: their queries, clicks, words and sessions.
      A row that repeats the query before it, within a session, is a further click on that query.

  - name: int_studied_visits
    description: One row per visit of a studied user within the study's periods.

  - name: int_study_topics
    description: >
      One row: how many topics the directory and the studied visits hold, and the first of them in order.

  - name: int_topic_actions
    description: >
      One row per view, or per search row, as `topic_events` says. `label_id` is null unless the page is usable.

  - name: int_topic_calendar
    description: >
      One row: where the topic study's periods start and end, and how many there are.

  - name: int_topic_divergences
    description: One row per slice of users, split, model and cohort, with its mean KL and JS divergence.

  - name: int_topic_groups
    description: >
      One row per training and user with a visit in it, with the heaviest topic there, which names their group.

  - name: int_topic_marginals
    description: One row per training, pool and topic it visited, with the topic's share of the pool's visits.

  - name: int_topic_moves
    description: >
      One row per training, pool and pair of topics seen in it, with the weight of its short and its long transitions.

  - name: int_topic_origins
    description: >
      One row per training, pool and topic that it has a transition from, with the total weight of those transitions.

  - name: int_topic_outcomes
    description: >
      One row per split, model, cohort, gap class, true topic set and predicted topic, with its count of test visits.

  - name: int_topic_predicted_shares
    description: >
      One row per split, tested user and topic they reached, with its actual share and each model's mean prediction.

  - name: int_topic_predictions
    description: >
      One row per training, pool and previous topic set, with each model's likeliest next topic. Only a topic seen
      after one in the set, or the marginal model's favourite, can win, so no other is scored.

  - name: int_topic_profiles
    description: One row per split, tested user and topic they left or reached, with its shares of their test visits.

  - name: int_topic_questions
    description: One row per training, pool and previous topic set that a test visit needs a prediction for.

  - name: int_topic_searches
    description: One row per dated search row that has a user. Empty unless the topic study runs on search clicks.

  - name: int_topic_sets
    description: >
      One row per set of topics that a page can have, and topic in it. A set of k topics gives each a share of 1/k.

  - name: int_topic_splits
    description: >
      One row per split of the periods into training and test. Splits that train on the same periods share a
      training_id.

  - name: int_topic_steps
    description: >
      One row per studied user, period, gap class, previous topic set and topic set, with its count of visits. A
      user's first visit has no previous set. The study reads these counts and never the visits again.

  - name: int_topic_tests
    description: One row per split and step that it tests.

  - name: int_topic_trainings
    description: One row per training and period in it.

  - name: int_topic_users
    description: >
      One row per user with an action: whether the topic study keeps them.

  - name: int_topic_visits
    description: >
      One row per action on a usable page, for every user and the whole log, with the page's set of topics.

  - name: int_topic_weights
    description: One row per training, user and topic they visited in it, with the weight of those visits.

  - name: int_user_steps
    description: >
      One row per user, previous topic set and topic set in the whole log, with its visits and whether the last is
      one. Visits to withheld pages are passed over.

  - name: int_user_topics
    description: One row per user and topic they visited in the whole log, withheld pages aside, with its weight.
