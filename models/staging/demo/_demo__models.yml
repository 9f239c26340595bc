version: 2

# Everything here is synthetic, and is switched off when `data_dir` or `inputs` is set.
models:
  - name: demo_subjects
    description: One row per subject of the synthetic demo, with its ODP-style category.
  - name: demo_pages
    description: >
      One row per page of the demo's made-up web, all on reserved `.example` hosts. Each subject has a site for
      each way of being labelled, and one that the directory misses.
  - name: demo_regular_sessions
    description: >
      One row per sitting of a synthetic regular user, the kind that the studies need. Its subject is a lasting
      interest, the week's passing one, or something popular.
  - name: demo_light_sessions
    description: >
      One row per sitting of a synthetic light user. They come at mealtimes and in the evening, less at weekends, and
      often for what is in the news, which changes every few days.
  - name: demo_sessions
    description: One row per sitting of any synthetic user, with when it starts.
  - name: demo_browsing
    description: One row per page that a synthetic user opens, before the log's blemishes are added.
  - name: demo_page_views
    description: >
      One row per row of the synthetic page-view log: six weeks, with outliers, portals, tracking parameters,
      repeated rows and rows to set aside. Its patterns were put there, so its scores say nothing about real people.
  - name: demo_directory
    description: One row per listing in the synthetic directory. Some sites are listed under two categories.
  - name: demo_search_clicks
    description: One row per synthetic search, with the page clicked, if any.
  - name: demo_links
    description: One row per synthetic link between two pages.
