version: 2

unit_tests:
  - name: any_event_up_to_as_of_shows_a_sign_in
    model: stg_sign_ins
    overrides: {vars: {as_of: "2024-01-02"}}
    given:
      - input: ref('stg_log_window')
        rows: [{as_of_micros: 1704153600000000}]
      - input: ref('stg_odd_user_ids')
        rows:
          - {typed_id: "7.0", user_id: "7"}
          - {typed_id: guest, user_id: guest, set_aside_reason: placeholder user}
      - input: ref('base_page_views')
        rows:
          - {cookie_id: a, user_id: "7.0", viewed_at: "2024-01-01", problem: not a page view}
          - {cookie_id: a, user_id: guest, viewed_at: "2024-01-01"}
          - {cookie_id: b, user_id: late, viewed_at: "2024-01-03"}
          - {cookie_id: c, user_id: scraper, viewed_at: "2024-01-01", problem: robot}
          - {user_id: ann, viewed_at: "2024-01-01"}
    expect:
      rows: [{cookie_id: a, account_id: "7"}, {cookie_id: a, account_id: null}]

  - name: a_cookie_with_one_account_is_that_account
    description: Cookie `shared` has two accounts, so it stays itself. Cookie 7 is not the account of that name.
    model: stg_cookies
    given:
      - input: ref('stg_sign_ins')
        format: csv
        rows: |
          typed_cookie,cookie_id,account_id,set_aside_reason
          own,own,,
          own,own,7,
          shared,shared,7,
          shared,shared,8,
          7,7,,
          guest,guest,9,placeholder user
    expect:
      rows:
        - {cookie_id: own, user_id: "7", is_shared: false}
        - {cookie_id: shared, user_id: shared, is_shared: true}
        - {cookie_id: "7", user_id: "cookie:7", is_shared: false}
        - {cookie_id: guest, user_id: null, is_shared: false}
