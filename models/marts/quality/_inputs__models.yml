version: 2

models:
  - name: data_quality
    description: >
      One row per input, outcome and reason. For each input, the rows read are the rows kept plus those set aside. The
      `label coverage` rows then split the kept page views by how they were labelled. A `stray` row counts the kept
      views whose dates are far from the rest, and a `crawler` row those of users too busy to be people. The forecast
      reads neither. An absent or derived input has read no rows.
    data_tests:
      - grain: {name: data_quality_grain, arguments: {columns: [input_name, outcome, reason]}}
    columns:
      - name: input_name
        data_type: string
        description: "{{ doc('input_name') }}"
      - name: outcome
        data_type: string
        description: "`read`, `kept`, `set aside`, `stray`, `crawler` or `label coverage`."
      - name: reason
        data_type: string
        description: Why the rows were set aside, or the labelling method. Null for rows read and kept.
      - name: row_count
        data_type: bigint
        description: How many rows.
      - name: share
        data_type: double
        description: Their share of the input's rows read or, for label coverage, kept. Null when there are none.

  - name: set_aside_rows
    description: >
      One row per distinct input row that was set aside, with its file and reason. Rows that are sound but unwanted,
      such as events other than page views or views after `as_of`, have one row per file.
      It holds users' own URLs, so it is never published.
    data_tests:
      - grain: {name: set_aside_rows_grain, arguments: {columns: [input_name, source_file, reason, user_id, occurred_at, url, detail]}}
    columns:
      - name: input_name
        data_type: string
        description: "{{ doc('input_name') }}"
      - name: source_file
        data_type: string
        description: "{{ doc('source_file') }}"
      - name: reason
        data_type: string
        description: Why the row was set aside. docs/inputs.md lists the reasons.
      - name: user_id
        data_type: string
        description: The row's user, if it has one.
      - name: occurred_at
        data_type: timestamp
        description: The row's time in UTC, if it has a readable one.
      - name: url
        data_type: string
        description: The row's URL, or a link's source, as typed and cut to 2,000 characters.
      - name: detail
        data_type: string
        description: The line or value that could not be read; else the row's category, query or link target.
      - name: row_count
        data_type: bigint
        description: How many input rows this row stands for.

  - name: label_coverage
    description: One row per back-off step, and one for no label, with the viewed pages and views that it accounts for.
    data_tests:
      - grain: {name: label_coverage_grain, arguments: {columns: [step]}}
    columns:
      - name: step
        data_type: integer
        description: The order in which the methods are tried.
      - name: method
        data_type: string
        description: "`exact`, `prefix`, `site_vote`, `parent_domain` or `unlabelled`."
      - name: pages
        data_type: bigint
        description: Distinct viewed pages.
      - name: views
        data_type: bigint
        description: Views of those pages, by all users.
      - name: share_of_views
        data_type: double
        description: Those views as a share of all views.
      - name: uninformative_views
        data_type: bigint
        description: How many of those views are of uninformative pages, such as search engines and webmail.

  - name: unlabelled_sites
    description: >
      One row per site with views that have no label: what to add to the directory first. Uninformative sites are left
      out, since a label would not make them usable. A rare host can identify a person, so it is never published.
    data_tests:
      - grain: {name: unlabelled_sites_grain, arguments: {columns: [site]}}
    columns:
      - name: rank
        data_type: integer
        description: 1 for the site with the most unlabelled views. Ties go by name.
      - name: site
        data_type: string
        description: The host, which can go in a directory's url column as it is.
      - name: pages
        data_type: bigint
        description: Its distinct viewed pages that have no label.
      - name: views
        data_type: bigint
        description: Views of those pages, by all users.
      - name: share_of_views
        data_type: double
        description: Those views as a share of all views, which is the coverage that labelling the site would add.

  - name: user_aliases
    description: >
      One row per cookie and user that its views count for: how an app finds the user of a browser. Empty unless the
      log has both a cookie and an account column.
    data_tests:
      - grain: {name: user_aliases_grain, arguments: {columns: [cookie_id, user_id]}}
    columns:
      - name: cookie_id
        data_type: string
        description: The cookie, as trimmed text.
      - name: user_id
        data_type: string
        description: >
          The user in the other marts. That is the cookie's one account or, with none, the cookie itself. A shared
          cookie has a row for each account, and one for its signed-out views.
      - name: is_shared
        data_type: boolean
        description: Whether the cookie was seen with several accounts.
