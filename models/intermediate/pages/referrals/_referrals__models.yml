version: 2

models:
  - name: int_referred_clicks
    description: >
      One row per page view opened from a search engine, where its referrer or the user's last view of that engine's
      results gives the query. Empty when there is a search input.

  - name: int_query_clicks
    description: One row per readable click on a public page from a search, with the query normalised.

  - name: int_page_links
    description: One row per readable link between public pages.
