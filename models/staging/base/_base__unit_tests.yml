version: 2

unit_tests:
  - name: robots_and_resent_events_are_set_aside
    description: A Cubot is a phone. The second sending of e1 goes, but e1 on another page is another event.
    model: base_page_views
    overrides:
      macros:
        log_has: true
        is_erased: "false"
        erased_ids: select 1
        read_input: >
          select
              *, 'c' as cookie_id, user_id as window_id, 0 as sequence, url as referrer_url, url as category,
              user_id as signed_in_id, 'f' as source_file,
              cast(null as string) as problem, '' as unread_text, '' as unread_time
          from (values
              ('c', timestamp '2024-01-01 10:00:01', 'a.com', 'e1', 'Firefox', 'false'),
              ('c', timestamp '2024-01-01 10:00:00', 'a.com', 'e1', 'Firefox', 'false'),
              ('u', timestamp '2024-01-01 10:00:02', 'b.com', 'e1', 'Android 9; CUBOT X19', null),
              ('u', timestamp '2024-01-01 10:00:03', 'b.com', null, 'compatible; AhrefsBot/7.0', null),
              ('u', timestamp '2024-01-01 10:00:04', 'b.com', null, 'Firefox', 'TRUE'),
              ('u', timestamp '2024-01-01 10:00:05', 'b.com', null, null, null),
              ('u', timestamp '2024-01-01 10:00:06', 'b.com', null, null, null)
          ) as events (user_id, viewed_at, url, event_id, user_agent, is_robot)
    given:
      - {input: "source('trailcast', 'page_views')", format: sql, rows: select 1}
      - {input: "source('trailcast', 'excluded_users')", format: sql, rows: select 1}
    expect:
      format: csv
      rows: |
        user_id,viewed_at,problem
        ,2024-01-01 10:00:00,
        ,2024-01-01 10:00:01,duplicate
        u,2024-01-01 10:00:02,
        u,2024-01-01 10:00:03,robot
        u,2024-01-01 10:00:04,robot
        u,2024-01-01 10:00:05,
        u,2024-01-01 10:00:06,
