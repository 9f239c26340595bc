version: 2

models:
  - name: topic_model_scores
    description: >
      One row per model, cohort and split that has test visits. How well each of the nine models of Shen, Dumais and
      Horvitz (2005) predicts the topic of the next visit. `topic_study` says why it is empty, if it is.
    data_tests:
      - grain: {name: topic_model_scores_grain, arguments: {columns: [model, cohort, train_from, train_to, test_period]}}
    columns:
      - name: model
        data_type: string
        description: '{{ doc("topic_model") }}'
      - name: cohort
        data_type: string
        description: '{{ doc("topic_cohort") }}'
      - name: train_from
        data_type: integer
        description: '{{ doc("topic_train_from") }}'
      - name: train_to
        data_type: integer
        description: '{{ doc("topic_train_to") }}'
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: precision
        data_type: double
        description: '{{ doc("topic_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("topic_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("topic_f1") }}'
      - name: overlap
        data_type: double
        description: '{{ doc("topic_overlap") }}'
      - name: kl
        data_type: double
        description: '{{ doc("topic_kl") }}'
      - name: js
        data_type: double
        description: '{{ doc("topic_js") }}'

  - name: topic_transitions
    description: >
      One row per pair of topics seen in a transition of period 1: the paper's Table 2. Estimated on all studied
      users, without smoothing.
    data_tests:
      - grain: {name: topic_transitions_grain, arguments: {columns: [from_topic, to_topic]}}
    columns:
      - name: from_topic
        data_type: string
        description: Topic of the previous visit.
      - name: to_topic
        data_type: string
        description: Topic of the visit after it.
      - name: probability
        data_type: double
        description: Share of the transitions from `from_topic` that lead to `to_topic`.
      - name: transitions
        data_type: double
        description: >
          Transitions behind the estimate. One between pages with j and k topics counts 1/(jk) for each pair.

  - name: topic_study
    description: >
      One row: the periods and users that the topic study found, and why it has no scores if it has none.
    data_tests:
      - grain: {name: topic_study_grain, arguments: {columns: []}}
    columns:
      - name: topic_events
        data_type: string
        description: The input studied, `page_views` or `search_clicks`.
      - name: started_at
        data_type: timestamp
        description: Start of period 1, in UTC.
      - name: ended_at
        data_type: timestamp
        description: End of the last whole period studied, in UTC.
      - name: period_days
        data_type: double
        description: Length of a period.
      - name: periods
        data_type: integer
        description: Whole periods studied, at most `topic_periods`.
      - name: users
        data_type: bigint
        description: Users with an action anywhere in the log.
      - name: studied_users
        data_type: bigint
        description: Users, outliers aside, with more than `min_topic_actions` actions in periods 1 and 2.
      - name: visits
        data_type: bigint
        description: Actions of studied users on usable pages, within the periods.
      - name: topics
        data_type: bigint
        description: Distinct topics in the directory and in those visits.
      - name: splits
        data_type: bigint
        description: Splits that have test visits.
      - name: held_out_splits
        data_type: bigint
        description: Those of them that test a period they did not train on.
      - name: problem
        data_type: string
        description: Why there is no held-out split, and what to change. Null when there is one.

  - name: topic_model_comparison
    description: >
      One row per scope, model, cohort and split that has test visits. The nine models beside the `repeat_last`
      baseline and the `blended` model, on all transitions and on those that change site. Training always uses all
      transitions.
    data_tests:
      - grain: {name: topic_model_comparison_grain, arguments: {columns: [scope, model, cohort, train_from, train_to, test_period]}}
    columns:
      - name: scope
        data_type: string
        description: >
          The test visits scored: `all`, or `cross_site` for those whose previous visit was on another host.
      - name: model
        data_type: string
        description: >
          One of the three models in `topic_model_scores`; `repeat_last`, which predicts the previous topic again; or
          `blended`, which shrinks the individual toward the group and the population.
      - name: cohort
        data_type: string
        description: As in `topic_model_scores`; `none` for `repeat_last`, and `all` for `blended`.
      - name: train_from
        data_type: integer
        description: '{{ doc("topic_train_from") }}'
      - name: train_to
        data_type: integer
        description: '{{ doc("topic_train_to") }}'
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: users
        data_type: bigint
        description: Users with a test visit in this scope.
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: is_thin
        data_type: boolean
        description: True with under 30 users or 1,000 test visits, too few to rank models by.
      - name: precision
        data_type: double
        description: '{{ doc("topic_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("topic_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("topic_f1") }}'
      - name: overlap
        data_type: double
        description: '{{ doc("topic_overlap") }}'
      - name: kl
        data_type: double
        description: '{{ doc("topic_kl") }}'
      - name: js
        data_type: double
        description: '{{ doc("topic_js") }}'

  - name: topic_figure_1
    description: >
      One row per model and test period, trained on period 1: the paper's Figure 1. Period 1 shows overfitting.
    data_tests:
      - grain: {name: topic_figure_1_grain, arguments: {columns: [model, test_period]}}
    columns:
      - name: model
        data_type: string
        description: '{{ doc("topic_model") }}'
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: individual_f1
        data_type: double
        description: '{{ doc("topic_individual_f1") }}'
      - name: group_f1
        data_type: double
        description: '{{ doc("topic_group_f1") }}'
      - name: population_f1
        data_type: double
        description: '{{ doc("topic_population_f1") }}'

  - name: topic_figure_2
    description: >
      One row per amount of training, for the Markov model tested on the last period: the paper's Figure 2.
    data_tests:
      - grain: {name: topic_figure_2_grain, arguments: {columns: [training_periods]}}
    columns:
      - name: training_periods
        data_type: integer
        description: Periods trained on, from period 1.
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: individual_f1
        data_type: double
        description: '{{ doc("topic_individual_f1") }}'
      - name: group_f1
        data_type: double
        description: '{{ doc("topic_group_f1") }}'
      - name: population_f1
        data_type: double
        description: '{{ doc("topic_population_f1") }}'

  - name: topic_figure_3
    description: >
      One row per single period of training, for the Markov model tested on the last period: the paper's Figure 3.
    data_tests:
      - grain: {name: topic_figure_3_grain, arguments: {columns: [train_period]}}
    columns:
      - name: train_period
        data_type: integer
        description: The one period trained on.
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: periods_apart
        data_type: integer
        description: Test period less training period.
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: individual_f1
        data_type: double
        description: '{{ doc("topic_individual_f1") }}'
      - name: group_f1
        data_type: double
        description: '{{ doc("topic_group_f1") }}'
      - name: population_f1
        data_type: double
        description: '{{ doc("topic_population_f1") }}'

  - name: topic_scores_by_topic
    description: One row per model, cohort, split and topic that was visited or predicted in its test.
    data_tests:
      - grain: {name: topic_scores_by_topic_grain, arguments: {columns: [model, cohort, train_from, train_to, test_period, topic]}}
    columns:
      - name: model
        data_type: string
        description: '{{ doc("topic_model") }}'
      - name: cohort
        data_type: string
        description: '{{ doc("topic_cohort") }}'
      - name: train_from
        data_type: integer
        description: '{{ doc("topic_train_from") }}'
      - name: train_to
        data_type: integer
        description: '{{ doc("topic_train_to") }}'
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: topic
        data_type: string
        description: '{{ doc("topic_name") }}'
      - name: visits
        data_type: bigint
        description: Test visits that hold the topic.
      - name: predictions
        data_type: bigint
        description: Test visits for which the topic was predicted.
      - name: hits
        data_type: bigint
        description: Test visits that are both.
      - name: precision
        data_type: double
        description: Hits over predictions; null if the topic was never predicted.
      - name: recall
        data_type: double
        description: Hits over visits; null if the topic was never visited.
      - name: f1
        data_type: double
        description: '{{ doc("topic_f1") }}'

  - name: topic_scores_by_gap
    description: One row per model, cohort, split and gap class that has test visits.
    data_tests:
      - grain: {name: topic_scores_by_gap_grain, arguments: {columns: [model, cohort, train_from, train_to, test_period, gap]}}
    columns:
      - name: model
        data_type: string
        description: '{{ doc("topic_model") }}'
      - name: cohort
        data_type: string
        description: '{{ doc("topic_cohort") }}'
      - name: train_from
        data_type: integer
        description: '{{ doc("topic_train_from") }}'
      - name: train_to
        data_type: integer
        description: '{{ doc("topic_train_to") }}'
      - name: test_period
        data_type: integer
        description: '{{ doc("topic_test_period") }}'
      - name: gap
        data_type: string
        description: >
          `short` when under `short_gap_minutes` have passed since the previous visit, else `long`.
      - name: visits
        data_type: bigint
        description: '{{ doc("topic_test_visits") }}'
      - name: precision
        data_type: double
        description: '{{ doc("topic_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("topic_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("topic_f1") }}'
      - name: overlap
        data_type: double
        description: '{{ doc("topic_overlap") }}'

  - name: topic_shares
    description: One row per visited topic, with its share of visits.
    data_tests:
      - grain: {name: topic_shares_grain, arguments: {columns: [topic]}}
    columns:
      - name: topic
        data_type: string
        description: '{{ doc("topic_name") }}'
      - name: visits
        data_type: double
        description: Visits by all users in the whole log. A page with k topics gives each 1/k.
      - name: share
        data_type: double
        description: Those visits as a share of all.
      - name: users
        data_type: bigint
        description: Users who visited the topic.
      - name: studied_share
        data_type: double
        description: The share among studied users within the periods, as in the paper; null if nobody is studied.

  - name: topic_log_statistics
    description: >
      One row: the figures with which the 2005 paper describes its log. A figure is null when the input has nothing to
      count.
    data_tests:
      - grain: {name: topic_log_statistics_grain, arguments: {columns: []}}
    columns:
      - name: topics_per_url
        data_type: double
        description: Mean number of topics of the distinct usable pages visited.
      - name: topics_per_user
        data_type: double
        description: Mean number of distinct topics that a studied user visited within the periods.
      - name: topics_per_user_sd
        data_type: double
        description: Its sample standard deviation.
      - name: queries
        data_type: bigint
        description: Queries in the search input. Rows that repeat a query within a session are its further clicks.
      - name: clicks
        data_type: bigint
        description: Search rows with a clicked page.
      - name: words_per_query
        data_type: double
        description: Mean number of words, parted by white space, in those queries.
      - name: sessions
        data_type: bigint
        description: >
          Search sessions: runs of a user's dated rows with no gap over `search_session_minutes`.
      - name: actions_per_session
        data_type: double
        description: Mean number of queries plus clicks in a session.

  - name: user_topic_summary
    description: >
      One row per user with an action, over the whole log. Actions on withheld pages are no visits here, and
      withheld topics are left out of `topics` and `topic_group`.
    data_tests:
      - grain: {name: user_topic_summary_grain, arguments: {columns: [user_id]}}
    columns:
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: is_studied
        data_type: boolean
        description: Whether the topic study kept the user.
      - name: actions
        data_type: bigint
        description: The user's views, or search rows, as `topic_events` says.
      - name: queries
        data_type: bigint
        description: Their queries in the search input.
      - name: clicks
        data_type: bigint
        description: Their clicks in the search input.
      - name: visits
        data_type: bigint
        description: Their actions on usable pages that are not withheld.
      - name: topics
        data_type: bigint
        description: Distinct topics that they visited.
      - name: topic_shifts
        data_type: bigint
        description: Visits that share no topic with the visit before.
      - name: topic_group
        data_type: string
        description: Their heaviest topic that is not withheld, which names their group; null if they have none.

  - name: next_topics
    description: >
      One row per user and likely topic of their next page. The blended model, trained on the whole log, for every
      user with a visit to a page that is not withheld. Withheld pages and topics are left out.
    data_tests:
      - grain: {name: next_topics_grain, arguments: {columns: [user_id, topic]}}
    columns:
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: rank
        data_type: integer
        description: 1 for the likeliest topic, up to `max_next_topics`.
      - name: topic
        data_type: string
        description: '{{ doc("topic_name") }}'
      - name: probability
        data_type: double
        description: >
          Chance that the user's next usable page has this topic, given that it has no withheld one. A user's rows sum
          to 1 unless `max_next_topics` cuts the list.
