unit_tests:
  - name: a_forecast_learns_only_from_horizons_that_had_ended
    description: >
      Each horizon spans 7 days, so cut 10's had not ended by cut 7. The same weekday doubles a cut's say, and three
      weeks of age halve it.
    model: int_training_cuts
    given:
      - input: ref('int_cut_horizons')
        rows:
          - {cut_id: 7, horizon_id: 1, span_days: 7}
          - {cut_id: 10, horizon_id: 1, span_days: 7}
          - {cut_id: 0, horizon_id: 2, span_days: 7}
          - {cut_id: 7, horizon_id: 2, span_days: 7}
          - {cut_id: 0, horizon_id: 3, span_days: 7}
          - {cut_id: 28, horizon_id: 3, span_days: 7}
      - input: ref('int_returns')
        rows: [{cut_id: 7, horizon_id: 2}, {cut_id: 7, horizon_id: 2}]
    expect:
      rows:
        - {cut_id: 0, horizon_id: 2, training_cut_id: 7, returning_users: 2, importance: 2}
        - {cut_id: 0, horizon_id: 3, training_cut_id: 28, returning_users: 0, importance: 1}

  - name: a_weight_is_pulled_toward_its_default_and_held_above_a_floor
    description: >
      One cut of five users has a doubt of 1 + 10 / 5, so each pull is three times the feature's own square. Feature a
      fits best at 5 and has a default of 1: (5 + 3) / 4. Feature b would fall below 0, and stays at a hundredth of 25.
    model: int_share_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows: [{cut_id: 0, horizon_id: 1, training_cut_id: 1, returning_users: 5, importance: 1}]
      - input: ref('int_default_weights')
        rows:
          - {horizon_id: 1, part: share, feature: a, weight: 1}
          - {horizon_id: 1, part: share, feature: b, weight: 25}
      - input: ref('int_share_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,share,a,a,64,320
          1,1,share,a,b,0,320
          1,1,share,b,a,0,-6400
          1,1,share,b,b,64,-6400
    expect:
      rows: [{feature: a, weight: 2}, {feature: b, weight: 0.25}]

  - name: each_kind_of_log_odds_weight_has_its_own_pull_and_no_floor
    description: >
      Each feature's square equals its pull of 2, 1e6, 10 or 30, so its weight lies halfway from the default of 1 to
      the best fit. That is (1 + 3) / 2 for coming, and (1 - 3) / 2 for viewing.
    model: int_chance_weights
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1}]
      - input: ref('int_training_cuts')
        rows: [{cut_id: 0, horizon_id: 1, training_cut_id: 1, importance: 1}]
      - input: ref('int_default_weights')
        format: csv
        rows: |
          horizon_id,part,feature,weight
          1,return,base_rate,1
          1,return,traffic,1
          1,return,visits_week,1
          1,view,visits_week,1
          1,share,habit,1
      - input: ref('int_return_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,return,base_rate,base_rate,2,6
          1,1,return,traffic,traffic,1000000,3000000
          1,1,return,visits_week,visits_week,10,30
      - input: ref('int_view_sums')
        format: csv
        rows: |
          cut_id,horizon_id,part,feature,other_feature,product,target_product
          1,1,view,visits_week,visits_week,30,-90
    expect:
      rows:
        - {part: return, feature: base_rate, weight: 2}
        - {part: return, feature: traffic, weight: 2}
        - {part: return, feature: visits_week, weight: 2}
        - {part: view, feature: visits_week, weight: -1}

  - name: coming_is_fitted_on_all_users_of_an_ended_cut_with_the_actual_traffic
    description: >
      One of two users came, as even odds foretell, so each has an importance of 0.25 and a target of 2 or -2. The one
      who came has 1 in every feature, and the other only in `base_rate`, where they add 0.25 and cancel the 0.25 * 2.
    model: int_return_sums
    given:
      - input: ref('int_default_weights')
        format: sql
        rows: |
          select 1 as horizon_id, 'return' as part, 0::double as weight, unnest([
            'hours_away', 'days_away', 'days_known', 'visits_day', 'visits_week', 'visits_half_year',
            'views_hour', 'views_week', 'usual_time', 'usual_weekday', 'traffic', 'base_rate'
          ]) as feature
          union all
          select 1, 'view', 9, 'base_rate'
      - input: ref('int_returns')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1}, {cut_id: 1, horizon_id: 2, user_key: 2}]
      - input: ref('int_return_features')
        format: sql
        rows: |
          select
            cut_id, 1 as horizon_id, user_key, x as hours_away, x as days_away, x as days_known, x as visits_day,
            x as visits_week, x as visits_half_year, x as views_hour, x as views_week, x as usual_time,
            x as usual_weekday, x as actual_traffic, 9 as expected_traffic, 1 as base_rate
          from (values (1, 1, 1), (1, 2, 0), (0, 1, 1)) as users (cut_id, user_key, x)
    expect:
      format: sql
      rows: |
        with features as (
          select unnest([
            'hours_away', 'days_away', 'days_known', 'visits_day', 'visits_week', 'visits_half_year',
            'views_hour', 'views_week', 'usual_time', 'usual_weekday', 'traffic', 'base_rate'
          ]) as feature
        )
        select
          1 as cut_id, 1 as horizon_id, 'return' as part, own.feature, other.feature as other_feature,
          if(own.feature = 'base_rate' and other.feature = 'base_rate', 0.5, 0.25) as product,
          if(own.feature = 'base_rate', 0, 0.5) as target_product
        from features as own, features as other

  - name: viewing_is_fitted_only_on_the_users_who_came
    description: >
      User 2 stayed away. User 1 viewed one of two labels, as even odds foretell, so each has an importance of 0.25 and
      a target of 2 or -2. The viewed one has 1 in every feature, and the other only in `base_rate`.
    model: int_view_sums
    given:
      - input: ref('int_default_weights')
        format: sql
        rows: |
          select 1 as horizon_id, 'view' as part, 0::double as weight, unnest([
            'log_share', 'has_viewed', 'label_days_week', 'label_regularity', 'label_loyalty', 'label_popularity',
            'breadth', 'visits_week', 'base_rate'
          ]) as feature
          union all
          select 1, 'return', 9, 'base_rate'
      - input: ref('int_returns')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1}]
      - input: ref('int_outcomes')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1, label_id: 1}]
      - input: ref('int_label_shares')
        format: sql
        rows: |
          select
            1 as cut_id, 1 as horizon_id, user_key, label_id, x as log_share, x as has_viewed, x as label_days_week,
            x as label_regularity, x as label_loyalty, x as label_popularity, x as breadth, x as visits_week,
            1 as base_rate
          from (values (1, 1, 1), (1, 2, 0), (2, 1, 1)) as pairs (user_key, label_id, x)
    expect:
      format: sql
      rows: |
        with features as (
          select unnest([
            'log_share', 'has_viewed', 'label_days_week', 'label_regularity', 'label_loyalty', 'label_popularity',
            'breadth', 'visits_week', 'base_rate'
          ]) as feature
        )
        select
          1 as cut_id, 1 as horizon_id, 'view' as part, own.feature, other.feature as other_feature,
          if(own.feature = 'base_rate' and other.feature = 'base_rate', 0.5, 0.25) as product,
          if(own.feature = 'base_rate', 0, 0.5) as target_product
        from features as own, features as other

  - name: shares_are_fitted_on_users_who_viewed_a_label_and_a_cuts_say_stops_at_300
    description: >
      Every feature is 0.5, so a candidate's importance is 1 / (0.1 + 0.5), over 300 at cut 1 and over 512 users at
      cut 2. Cut 1 has two, with products of 2 * 0.25 and 0.5 * (0.5 + 0); user 2 viewed no label. Cut 2 has one miss.
    model: int_share_sums
    given:
      - input: ref('int_returns')
        format: sql
        rows: |
          select 2 as cut_id, 1 as horizon_id, range as user_key, 1 as labels from range(512)
          union all
          values (1, 1, 1, 2), (1, 1, 2, 0)
      - input: ref('int_outcomes')
        rows: [{cut_id: 1, horizon_id: 1, user_key: 1, label_id: 1, share: 0.5}]
      - input: ref('int_label_candidates')
        rows:
          - &halves {
              cut_id: 1, user_key: 1, label_id: 1,
              historic: 0.5, recent: 0.5, habit: 0.5, time_of_day: 0.5, day_of_week: 0.5, popular_time_of_day: 0.5,
              popular_hour_light: 0.5, popular_day_light: 0.5, popular_month_light: 0.5,
              popular_hour_regular: 0.5, popular_day_regular: 0.5, popular_month_regular: 0.5,
            }
          - {<<: *halves, label_id: 2}
          - {<<: *halves, user_key: 2}
          - {<<: *halves, cut_id: 2}
    expect:
      format: sql
      rows: |
        with features as (
          select unnest([
            'historic', 'recent', 'habit', 'time_of_day', 'day_of_week', 'popular_time_of_day',
            'popular_hour_light', 'popular_day_light', 'popular_month_light',
            'popular_hour_regular', 'popular_day_regular', 'popular_month_regular'
          ]) as feature
        )
        select sums.*, 1 as horizon_id, 'share' as part, own.feature, other.feature as other_feature
        from features as own, features as other, (
          values (1, 0.5 / 0.6 / 300, 0.25 / 0.6 / 300), (2, 0.25 / 0.6 / 512, 0)
        ) as sums (cut_id, product, target_product)
