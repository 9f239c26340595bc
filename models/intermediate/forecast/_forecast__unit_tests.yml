unit_tests:
  - name: the_main_source_is_the_crowd_only_when_it_gives_over_half
    model: int_label_shares
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1}]
      - input: ref('int_share_weights')
        format: sql
        rows: |
          select 0 as cut_id, 1 as horizon_id, feature, 0.5::double as weight
          from unnest([
            'historic', 'recent', 'habit', 'time_of_day', 'day_of_week', 'popular_time_of_day',
            'popular_hour_light', 'popular_day_light', 'popular_month_light',
            'popular_hour_regular', 'popular_day_regular', 'popular_month_regular'
          ]) as features (feature)
      - input: ref('int_label_candidates')
        rows:
          - &nothing {
              cut_id: 0, label_id: 1, historic: 0, recent: 0, habit: 0, time_of_day: 0, day_of_week: 0,
              popular_hour_light: 0, popular_day_light: 0, popular_month_light: 0, popular_time_of_day: 0.25,
              popular_hour_regular: 0, popular_day_regular: 0, popular_month_regular: 0,
            }
          - {<<: *nothing, label_id: 2, habit: 0.25}
          - {<<: *nothing, label_id: 3, recent: 0.5, time_of_day: 0.25}
    expect:
      rows:
        - {label_id: 1, share: 0.125, main_source: popular}
        - {label_id: 2, share: 0.25, main_source: habit}
        - {label_id: 3, share: 0.5, main_source: recent}

  - name: a_category_is_viewed_unless_none_of_its_labels_is
    description: A user who comes half the time, and then misses each of two labels half the time. 0.5 * (1 - 0.25).
    model: int_audience_chances
    given:
      - input: ref('int_categories')
        rows: [{label_id: 2, category_id: 1}, {label_id: 3, category_id: 1}]
      - input: ref('int_label_chances')
        format: csv
        rows: |
          cut_id,horizon_id,user_key,label_id,return_chance,view_chance,probability
          0,1,1,2,0.5,0.5,0.25
          0,1,1,3,0.5,0.5,0.25
          1,1,1,3,0.5,0.5,0.25
    expect:
      rows:
        - {label_id: 1, is_category: true, probability: 0.375}
        - {label_id: 2, is_category: false, probability: 0.25}
        - {label_id: 3, is_category: false, probability: 0.25}

  - name: a_category_that_is_also_a_label_is_starred
    model: int_audiences
    given:
      - input: ref('int_listings')
        rows: []
      - input: ref('int_horizons')
        rows: [{horizon_id: 1}]
      - input: ref('int_labels')
        rows:
          - {label_id: 1, label: Arts}
          - {label_id: 2, label: Sport}
          - {label_id: 3, label: Sport/Golf}
      - input: ref('int_label_features')
        rows: [{cut_id: 0, label_id: 2}, {cut_id: 0, label_id: 3}]
      - input: ref('int_categories')
        rows: [{category_id: 1}, {category_id: 2}, {category_id: 2}]
    expect:
      rows:
        - {label: Arts, category: Arts}
        - {label: Sport, category: null}
        - {label: Sport/*, category: Sport}
        - {label: Sport/Golf, category: Sport/Golf}

  - name: unlisted_users_discover_a_label_as_listed_newcomers_do
    description: >
      The one new pair has a probability of 0.125 for a chance times appeal of 0.25. Label 2 is listed for only
      half of the 1 expected return, so the other half adds 0.5 * 0.25 * (0.125 / 0.25).
    model: int_label_viewers
    given:
      - input: ref('int_return_chances')
        rows: [{cut_id: 0, horizon_id: 1, return_chance: 0.5}, {cut_id: 0, horizon_id: 1, return_chance: 0.5}]
      - input: ref('int_label_features')
        rows:
          - {cut_id: 0, label_id: 1, popular_day: 0.25, popular_month: 0.25}
          - {cut_id: 0, label_id: 2, popular_day: 0.25, popular_month: 0}
      - input: ref('int_label_chances')
        format: csv
        rows: |
          cut_id,horizon_id,label_id,has_viewed,return_chance,probability
          0,1,1,0,0.5,0.125
          0,1,1,1,0.5,0.5
          0,1,2,1,0.5,0.5
    expect:
      rows:
        - {label_id: 1, listed_viewers: 0.625, unlisted_viewers: 0}
        - {label_id: 2, listed_viewers: 0.5, unlisted_viewers: 0.0625}

  - name: a_category_has_another_viewed_label_under_it_and_is_not_withheld
    description: Label 2 lies under 1. Label 4, under 3, has no row at `as_of`. Label 6 lies under the withheld 5.
    model: int_categories
    given:
      - input: ref('int_withheld_labels')
        rows: [{label_id: 5}]
      - input: ref('int_label_features')
        rows:
          - {cut_id: 0, label_id: 1}
          - {cut_id: 0, label_id: 2}
          - {cut_id: 0, label_id: 3}
          - {cut_id: 1, label_id: 4}
          - {cut_id: 0, label_id: 6}
      - input: ref('int_label_ancestors')
        format: csv
        rows: |
          label_id,ancestor_id
          1,1
          2,1
          2,2
          3,3
          4,3
          6,5
    expect:
      rows: [{label_id: 1, category_id: 1}, {label_id: 2, category_id: 1}]

  - name: a_horizon_uses_the_default_weights_until_someone_has_come_back
    description: The served weights of horizon 1 learn from 2 + 1 returns, by two users. Horizon 2 has no ended cut.
    model: int_forecast_fits
    given:
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 1800000000}, {horizon_id: 2, length_micros: 86400000000}]
      - input: ref('int_training_cuts')
        rows:
          - {cut_id: 0, horizon_id: 1, returning_users: 2}
          - {cut_id: 0, horizon_id: 1, returning_users: 1}
          - {cut_id: 1, horizon_id: 1, returning_users: 1}
      - input: ref('int_returns')
        rows: [{horizon_id: 1, user_key: 1}, {horizon_id: 1, user_key: 1}, {horizon_id: 1, user_key: 2}]
    expect:
      rows:
        - {horizon_hours: 0.5, training_cuts: 2, returns: 3, users: 2, uses_default_weights: false}
        - {horizon_hours: 24, training_cuts: 0, returns: 0, users: 0, uses_default_weights: true}

  - name: a_probability_is_the_chance_of_coming_times_that_of_then_viewing
    description: >
      Every weight is 0.5. Label 1 has log odds of 0.5 * (-1 + 1), a chance of a half, and label 2 of 64, a certainty.
      The user comes a quarter of the time.
    model: int_label_chances
    given:
      - input: ref('int_chance_weights')
        format: sql
        rows: |
          select 0 as cut_id, 1 as horizon_id, 'view' as part, 0.5::double as weight, unnest([
            'log_share', 'has_viewed', 'label_days_week', 'label_regularity', 'label_loyalty', 'label_popularity',
            'breadth', 'visits_week', 'base_rate'
          ]) as feature
          union all
          select 0, 1, 'return', 9, 'base_rate'
      - input: ref('int_return_chances')
        rows: [{cut_id: 0, horizon_id: 1, user_key: 1, return_chance: 0.25}]
      - input: ref('int_label_shares')
        rows:
          - &even_label {
              cut_id: 0, horizon_id: 1, user_key: 1, label_id: 1, log_share: -1, base_rate: 1, has_viewed: 0,
              label_days_week: 0, label_regularity: 0, label_loyalty: 0, label_popularity: 0, breadth: 0,
              visits_week: 0,
            }
          - {<<: *even_label, label_id: 2, label_loyalty: 128}
    expect:
      rows: [{label_id: 1, view_chance: 0.5, probability: 0.125}, {label_id: 2, view_chance: 1, probability: 0.25}]

  - name: the_chance_of_coming_uses_the_expected_traffic
    description: Every weight is 0.5. User 1 has log odds of 0.5 * (-1 + 1), a chance of a half, and user 2 of 64.
    model: int_return_chances
    given:
      - input: ref('int_chance_weights')
        format: sql
        rows: |
          select 1 as cut_id, 1 as horizon_id, 'return' as part, 0.5::double as weight, unnest([
            'hours_away', 'days_away', 'days_known', 'visits_day', 'visits_week', 'visits_half_year',
            'views_hour', 'views_week', 'usual_time', 'usual_weekday', 'traffic', 'base_rate'
          ]) as feature
          union all
          select 1, 1, 'view', 9, 'base_rate'
      - input: ref('int_return_features')
        rows:
          - &even_user {
              cut_id: 1, horizon_id: 1, user_key: 1, expected_traffic: -1, actual_traffic: 9, base_rate: 1,
              hours_away: 0, days_away: 0, days_known: 0, visits_day: 0, visits_week: 0, visits_half_year: 0,
              views_hour: 0, views_week: 0, usual_time: 0, usual_weekday: 0,
            }
          - {<<: *even_user, user_key: 2, visits_week: 128}
    expect:
      rows: [{user_key: 1, return_chance: 0.5}, {user_key: 2, return_chance: 1}]

  - name: a_recent_viewer_counts_once_and_is_known_if_seen_before_the_span
    description: The span starts after 100 - 10. User 1 was known by then, 2 is new, and 3 viewed no label in it.
    model: int_recent_viewers
    given:
      - input: ref('int_as_of')
        rows: [{as_of_micros: 100}]
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 10}]
      - input: ref('int_categories')
        rows: [{label_id: 2, category_id: 1}, {label_id: 3, category_id: 1}]
      - input: ref('int_known_users')
        rows: [{user_key: 1, first_micros: 90}, {user_key: 2, first_micros: 91}, {user_key: 3, first_micros: 90}]
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,label_id,last_micros
          1,2,91
          1,2,100
          1,3,100
          2,2,91
          3,2,90
          3,,100
    expect:
      rows:
        - {label_id: 1, is_category: true, viewers: 2, known_viewers: 1}
        - {label_id: 2, is_category: false, viewers: 2, known_viewers: 1}
        - {label_id: 3, is_category: false, viewers: 1, known_viewers: 1}

  - name: a_users_total_share_adds_their_own_labels_to_the_whole_crowds
    description: >
      Light weights are 1 and the others 0.5. The crowd's day adds up to 1. User 1 is a quarter light, and has
      0.5 * (0.25 + 0.25) + 0.25 + 0.5 * 0.75. User 2 is all light, and has no labels.
    model: int_share_totals
    given:
      - input: ref('int_share_weights')
        format: sql
        rows: |
          select range as cut_id, 1 as horizon_id, feature, if(feature like '%light', 1, 0.5)::double as weight
          from range(2), unnest([
            'historic', 'recent', 'habit', 'time_of_day', 'day_of_week', 'popular_time_of_day',
            'popular_hour_light', 'popular_day_light', 'popular_month_light',
            'popular_hour_regular', 'popular_day_regular', 'popular_month_regular'
          ]) as features (feature)
      - input: ref('int_user_features')
        rows:
          - {cut_id: 0, user_key: 1, lightness: 0.25}
          - {cut_id: 1, user_key: 1, lightness: 0.5}
          - {cut_id: 0, user_key: 2, lightness: 1}
      - input: ref('int_own_features')
        format: csv
        rows: |
          cut_id,user_key,historic,recent,habit,time_of_day,day_of_week
          0,1,0.25,0,0,0,0
          0,1,0.25,0,0,0,0
          1,1,0.5,0,0,0,0
      - input: ref('int_label_features')
        format: csv
        rows: |
          cut_id,popular_hour,popular_day,popular_month,popular_time_of_day
          0,0,0.25,0,0
          0,0,0.75,0,0
          1,0,0.5,0,0
    expect:
      rows: [{user_key: 1, total: 0.875}, {user_key: 2, total: 1}]
