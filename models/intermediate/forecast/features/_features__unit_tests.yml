# A day is 86400000000 microseconds, and an hour 3600000000.
unit_tests:
  - name: more_labels_make_a_user_less_light_and_their_candidates_deeper
    description: Nine label days give 3 / (3 + 9), and 13 + 1.5 * 9. The visit after the cut is not seen.
    model: int_user_features
    given:
      - &cut_user
        input: ref('int_cut_users')
        rows: [{cut_id: 1, cut_micros: 0, user_key: 1}]
      - input: ref('int_visits')
        format: csv
        rows: |
          user_key,days_before,labels,views,first_micros,last_micros,hour_views,timely_views
          1,1,9,9,0,0,0,0
          1,0,50,50,5,5,0,0
    expect:
      rows: [{lightness: 0.25, popular_depth: 26, days_away: 0, days_known: 0}]

  - name: own_shares_are_damped_and_see_nothing_after_the_cut
    description: >
      Five views give a total of 5 + 3, and two label days 2 + 3, of which each label keeps 1 - 0.7 as habit. The
      withheld views are in no total.
    model: int_own_features
    given:
      - *cut_user
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,label_id,days_before,views,last_micros,timely_views
          1,1,1,4,0,2
          1,2,1,1,0,0
          1,,1,7,0,7
          1,2,0,9,5,9
    expect:
      rows:
        - {label_id: 1, historic: 0.5, recent: 0.5, habit: 0.06, time_of_day: 0.5, day_of_week: 0}
        - {label_id: 2, historic: 0.125, recent: 0.125, habit: 0.06, time_of_day: 0, day_of_week: 0}

  - name: popularity_counts_visitors_and_the_rivals_count_views
    description: Six visitors give a total of 6 + 10. One of them made 12 of the 16 views.
    model: int_label_features
    given:
      - input: ref('int_as_of')
        rows: [{as_of_micros: 0}]
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0}, {cut_id: 1}]
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,label_id,days_before,views,last_micros,week_views,timely_views
          1,1,0,11,0,11,0
          2,1,0,1,0,1,0
          1,2,0,1,0,1,0
          2,2,0,1,0,1,0
          3,2,0,1,0,1,0
          4,2,0,1,0,1,0
    expect:
      rows:
        - {cut_id: 0, label_id: 1, popular_hour: 0.125, popular_month: 0.125, most_viewed: 0.75, place: 2}
        - {cut_id: 0, label_id: 2, popular_hour: 0.25, popular_month: 0.25, most_viewed: 0.25, place: 1}

  - name: candidates_are_own_labels_and_popular_ones_down_to_the_users_depth
    model: int_label_candidates
    given:
      - input: ref('int_user_features')
        rows: [{cut_id: 0, user_key: 1, popular_depth: 15, lightness: 0.25}]
      - input: ref('int_own_features')
        rows:
          - {cut_id: 0, user_key: 1, label_id: 1, historic: 0.5, week_days: 1, days: 1}
          - {cut_id: 0, user_key: 1, label_id: 5, historic: 0.25, week_days: 1, days: 1}
      - input: ref('int_label_features')
        format: csv
        rows: |
          cut_id,label_id,place,popular_day
          0,1,1,0.5
          0,2,14,0.25
          0,3,15,0
          0,4,16,0
          0,5,17,0
    expect:
      format: csv
      rows: |
        label_id,has_viewed,is_contender,historic,popular_day_light,popular_day_regular
        1,1,true,0.5,0.125,0.375
        2,0,true,0,0.0625,0.1875
        3,0,false,0,0,0
        5,1,true,0.25,0,0

  - name: a_span_counts_the_visits_that_begin_in_it
    description: >
      The horizon is 25 hours, and the log two days long. The span that starts two days back holds day 1 and the
      first hour of day 0.
    model: int_span_visits
    given:
      - input: ref('int_as_of')
        rows: [{as_of_micros: 172800000000}]
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, length_micros: 90000000000}]
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0, history_micros: 172800000000}]
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 0, horizon_id: 1, span_days: 2, has_ended: false}]
      - input: ref('int_visits')
        format: csv
        rows: |
          days_before,first_micros
          1,80000000000
          0,90000000000
          0,90000000001
    expect:
      rows: [{days_back: 2, visits: 2}]

  - name: expected_traffic_is_the_latest_level_or_else_the_average_so_far
    description: >
      For horizon 1 the spans weigh 1 and 0.5, so (30 + 0.5 * 60) / 1.5; the actual 999 has no say. Horizon 2 has
      no span that has ended: 4 visits in 2^37 microseconds make 16 in 2^39.
    model: int_traffic
    given:
      - input: ref('int_forecast_cuts')
        rows: [{cut_id: 0, history_micros: 137438953472}]
      - input: ref('int_visits')
        rows: [{days_before: 0}, {days_before: 0}, {days_before: 1}, {days_before: 1}]
      - input: ref('int_cut_horizons')
        rows:
          - {cut_id: 0, horizon_id: 1, span_days: 7}
          - {cut_id: 0, horizon_id: 2, span_days: 7, length_micros: 549755813888}
      - input: ref('int_span_visits')
        format: csv
        rows: |
          cut_id,horizon_id,days_back,visits
          0,1,0,999
          0,1,7,30
          0,1,9,60
    expect:
      rows:
        - {horizon_id: 1, expected_visits: 40, actual_visits: 999}
        - {horizon_id: 2, expected_visits: 16, actual_visits: null}
