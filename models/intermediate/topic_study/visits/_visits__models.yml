version: 2

models:
  - name: int_known_topics
    description: >
      One row per topic that the directory or the visits hold, for the study and again for the whole log.

  - name: int_label_topics
    description: >
      One row per label, with its topic: the label cut to `topic_depth` parts. A topic's id is that label's.

  - name: int_listing_topics
    description: >
      One row per listed page, with its set of topics. A set of one has its topic's id; larger sets are numbered on
      from the last label.

  - name: int_mixed_topic_pages
    description: >
      One row per page with several topics. Any other page has only its label's topic, and needs no look-up by page.

  - name: int_search_actions
    description: >
      One row per readable search row. `page_id` is null for a search with no click.

  - name: int_search_activity
    description: >
      One row per user in the search input, and one for rows with no user: their queries, clicks, words and sessions.
      A row that repeats the query before it, within a session, is a further click on that query.

  - name: int_topic_actions
    description: >
      One row per view, or per search row, as `topic_events` says. `label_id` is null unless the page is usable.

  - name: int_topic_calendar
    description: >
      One row: where the topic study's periods start and end, and how many there are.

  - name: int_topic_searches
    description: >
      One row per dated search row that has a user. Empty unless the topic study runs on search clicks.

  - name: int_topic_sets
    description: >
      One row per set of topics that a page can have, and topic in it. A set of k topics gives each a share of 1/k.

  - name: int_topic_users
    description: >
      One row per user with an action: whether the topic study keeps them.

  - name: int_topic_visits
    description: >
      One row per action on a usable page, for every user and the whole log, with the page's set of topics.

  - name: int_trained_visits
    description: >
      One row per visit and use: in one of the study's periods, or in the whole log, which has no `period`.

  - name: int_user_transitions
    description: >
      One row per user, period or the whole log, kind of gap, and pair of topic sets, with the visits that it led to.
      A user's first visit has no `from_set_id`. From here on the study reads these counts, and never the visits
      again.
