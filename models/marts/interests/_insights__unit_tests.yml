unit_tests:
  - name: a_list_takes_its_share_of_tied_and_unlisted_viewers
    description: >
      Forty users are known, so the one list has 20. The forecast lists one viewer, then 19 of the other 39 users, who
      hold 39 viewers: 20 of 20. Recent views list two users who did not come, then 18 of 38 users with 19 viewers: 9.
    model: audience_precision
    given:
      - input: ref('int_cut_horizons')
        rows: [{cut_id: 7, horizon_id: 1, span_days: 7}, {cut_id: 14, horizon_id: 1, span_days: 7}]
      - input: ref('int_horizons')
        rows: [{horizon_id: 1, horizon: week}]
      - input: ref('int_labels')
        rows: [{label_id: 1, label: Golf}]
      - input: ref('int_cut_users')
        format: sql
        rows: select 7 as cut_id from range(40)
      - input: ref('int_known_users')
        format: sql
        rows: select 7 as first_days_before from range(40) union all select 6
      - input: ref('int_backtest_audiences')
        format: sql
        rows: >
          select 7 as cut_id, 1 as horizon_id, 1 as label_id, model, score, viewed
          from (values
              ('blend', 0.5, 1, 1), ('blend', null, 1, 39), ('own_recency', 3, 0, 2), ('own_recency', null, 1, 19)
          ) as kinds (model, score, viewed, users), range(users)
    expect:
      rows: [{label: Golf, list_size: 20, precision: 1, recent_views_precision: 0.45, checked_users: 20}]

  - name: labels_go_together_when_they_share_more_viewers_than_their_other_pairs_suggest
    description: >
      A and B share two viewers, and C and D two; no other pair has any. Of the 8 ordered pairs each label starts 2, so
      the affinity is 2 * 8 / 2 / 2. User 5 saw A alone, and user 6 too long ago.
    model: related_interests
    overrides: {vars: {min_host_visitors: 2}}
    given:
      - input: ref('int_labels')
        rows: [{label_id: 1, label: A}, {label_id: 2, label: B}]
      - input: ref('int_label_days')
        format: csv
        rows: |
          user_key,label_id,days_before
          1,1,0
          1,1,1
          1,2,0
          2,1,0
          2,2,27
          3,3,0
          3,4,0
          4,3,0
          4,4,0
          5,1,0
          6,2,28
    expect:
      rows:
        - {label: A, related_label: B, affinity: 4, shared_viewers: 2, share_of_all: 0.4}
        - {label: B, related_label: A, affinity: 4, shared_viewers: 2, share_of_all: 0.6}
