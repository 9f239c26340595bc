name: trailcast
version: "0.1.0"
config-version: 2
require-dbt-version: [">=1.11.0", "<1.13.0"]
profile: trailcast

test-paths: [tests/data]
# In another project's docs site, trailcast's overview would replace that project's own.
docs-paths: [models, seeds, macros, "{{ 'docs/site' if target.profile_name == 'trailcast' else 'analyses' }}"]
# Only what dbt wrote: inputs may be kept in target/ or logs/.
clean-targets: [target/compiled/trailcast, target/run/trailcast]

flags:
  send_anonymous_usage_stats: false
  hints_enabled: false
  # A partial build skips the tests that also read models it leaves out.
  indirect_selection: buildable

on-run-start: "{% do trailcast.before_run() %}"
on-run-end: "{% do trailcast.after_run(results) %}"

# docs/vars.md explains each var. Null on a threshold means "take it from the preset".
vars:
  # Inputs
  data_dir: null  # folder with page_views.*, directory.* and maybe search_clicks.*, links.*, catalog.*; null: the demo
  inputs: {}  # per input: a path, glob or table, a column mapping and reader options (docs/inputs.md)
  timezone: UTC  # zone of the input times that carry none
  default_host: null  # host given to URLs that are a bare path
  as_of: null  # instant that forecasts start from, after which nothing is read; null is the last view that is not stray
  lookback_days: null  # nothing is read from more than this many days before as_of; null reads it all

  # Labels
  excluded_top_categories: null  # branches to drop; null is World and Regional for an ODP directory, else none
  path_label_depth: 0  # for a single site: how many leading folders of a URL's path make its label; 0 is off
  label_methods: [exact, prefix, site_vote, parent_domain]  # the back-off steps in use
  site_vote_min_pages: 3  # listed pages a site needs before they vote
  extra_tracking_parameters: []  # query parameters to drop from URLs, besides those in the seed
  extra_uninformative_sites: []  # sites to ignore, besides those in the seed

  # Periods, users and trails
  preset: paper  # the set of thresholds below: paper, or light for logs with 2 to 20 views a user
  history_end: null  # instant that ends history; null is the day the log reaches half its views
  current_end: null  # instant that ends the current period; null is log end minus the longest horizon
  outlier_share: 0.01  # share of most active users treated as outliers
  outlier_min_daily_views: null  # views on their busiest day that an outlier must also reach
  min_history_views: null  # views a study user needs in history
  trail_timeout_minutes: 30  # gap that ends a browse trail

  # Context trails and futures
  interaction_pages: null  # views before the terminal view that form the interaction context
  horizons: null  # name: {hours, min_views} for each future
  future_scope: all_views  # all_views, or later_trails to count only trails started after the terminal view
  min_labelled_share: 0.5  # share of a future's views that must have a label
  folds: 10  # number of folds, and most context trails per user
  seed: 0  # changes which trails are sampled

  # Sources and scoring
  context_unit: page  # page, or site to match task, collection and social on the terminal page's host
  max_pages_per_query: 1000  # queries with more clicked pages are ignored
  max_labels: 100  # longest prediction
  min_label_count: null  # count a label needs to pass a frequency filter
  min_combination_coverage: 0.05  # share of trails a combination must cover to be ranked over covered trails

  # Topic dynamics
  topic_events: page_views  # page_views or search_clicks
  topic_depth: 1  # parts of a label that make a topic
  topic_start: null  # instant that starts period 1; null is the log's first day
  topic_period_days: 7  # length of a period
  topic_periods: 5  # most periods studied
  min_topic_actions: null  # a user needs more actions than this in periods 1 and 2
  short_gap_minutes: 5  # transitions under this gap are short
  smoothing: 0.1  # Jelinek-Mercer weight of the coarser model
  topic_user_prior: 100  # transitions at which a user's own counts weigh as much as their group, in the blended model
  topic_group_prior: 500  # the same for a group against the population
  max_next_topics: 20  # most topics listed for a user in next_topics
  search_session_minutes: 15  # a longer gap ends a search session

  # Privacy
  min_host_visitors: 5  # distinct users that a host, page or path label needs before any result names it
  include_sensitive_labels: false  # true keeps health, religion, politics, sex and the like in per-user marts
  allowed_labels: []  # labels, with all under them, that are not withheld whatever their words
  extra_withheld_labels: []  # labels, with all under them, to withhold as well
  allowed_sites: []  # sites, with their subdomains, that are not withheld for their names

  # Interests
  min_probability: 0.01  # least chance of viewing a label that puts a user in its audience

  # Memory
  min_slices: 1  # fewest slices that the largest models are built in; their size and the memory limit may ask for more

  # Arguments of the queries in analyses/. No model depends on them; null lets each query choose.
  analysis_user: null  # a user id
  analysis_url: null  # a URL or page
  analysis_category: null  # a label, with all those under it
  analysis_horizon: null  # a name in horizons

  # What each preset gives the thresholds left null above
  trailcast_presets:
    paper:
      outlier_min_daily_views: 0
      min_history_views: 100
      interaction_pages: 5
      horizons:
        short: {hours: 1, min_views: 10}
        medium: {hours: 24, min_views: 20}
        long: {hours: 168, min_views: 50}
      min_label_count: 5
      min_topic_actions: 100
    light:
      outlier_min_daily_views: 200
      min_history_views: 0
      interaction_pages: 1
      horizons:
        short: {hours: 1, min_views: 1}
        medium: {hours: 24, min_views: 1}
        long: {hours: 168, min_views: 1}
      min_label_count: 2
      min_topic_actions: 1

models:
  trailcast:
    +post-hook: "{{ trailcast.mark_as_own() }}"
    staging:
      +schema: staging
      +docs: {node_color: "#3d8b2f"}
    intermediate:
      +schema: intermediate
      +docs: {node_color: "#8460d8"}
      pages:
        int_normalised_urls:
          +post-hook: "{% do trailcast.stop_on_unreadable_rows(this) %}"
      labels:
        int_page_labels:
          +post-hook: "{% do trailcast.accept_inputs(this) %}"
    marts:
      +materialized: table
      +contract: {enforced: true}
      +docs: {node_color: "#c05000"}
      interests:
        +tags: [forecast]
      quality:
        +tags: [forecast]

seeds:
  trailcast:
    +schema: seeds
    +post-hook: "{{ trailcast.mark_as_own() }}"
    +docs: {node_color: "#6b7480"}
