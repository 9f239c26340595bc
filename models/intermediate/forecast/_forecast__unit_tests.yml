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
