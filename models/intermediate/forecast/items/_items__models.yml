version: 2

models:
  - name: int_catalog_pages
    description: >
      One row per page in the catalog. A page with several rows, such as a product's sizes, is available if any is.

  - name: int_day_trends
    description: >
      One row per cut and item, with its trend for the horizon nearest to a day: lists for strangers last until
      tomorrow.

  - name: int_first_visits
    description: >
      One row per user and item they viewed, with the first time, numbered in the order in which the user found them.

  - name: int_item_neighbours
    description: >
      One row per cut, item and one of ten neighbours: items that its readers turn to more than others do. `lift` times
      the neighbour's trend is the extra share of their first visits that it gets.

  - name: int_item_pages
    description: >
      One row per viewed or catalogued page that belongs to an item, with the item's address. With a catalog the items
      are its pages. Without, they are pages if the log is of one site, and else sites.

  - name: int_item_places
    description: >
      One row per cut and item: its trend over all horizons, and its places among all items and in its label.

  - name: int_item_popularity
    description: >
      One row per cut and item that could be recommended then, with the features of its trend.

  - name: int_item_readers
    description: >
      One row per cut and user who had visited an item by then: how many, and when they last found one.

  - name: int_item_trends
    description: >
      One row per forecast and item: its expected share of everyone's first visits, and of those in its label.

  - name: int_item_visitors
    description: >
      One row per cut and item that could be recommended then, with its first visits faded at seven half-lives. Outside
      a catalog, an item with few visitors may be somebody's private page.

  - name: int_items
    description: >
      One row per item that is neither uninformative nor withheld. It needs a label, unless the catalog vouches for it.
      Its number sorts as its address does, so that ties fall the same way in every build.

  - name: int_new_visits
    description: >
      One row per ended forecast, user and item that they went on to view for the first time.

  - name: int_page_items
    description: >
      One row per page that belongs to an item, with that item's number.

  - name: int_trend_sums
    description: >
      One row per ended forecast and pair of features: what least squares needs to fit each item's share of the first
      visits to come. Only items that could be recommended count, so the scale does not depend on how many others
      appear.

  - name: int_trend_weights
    description: >
      One row per forecast and feature: its weight in an item's trend, fitted on the cuts before.
