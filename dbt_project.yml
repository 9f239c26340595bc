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

# Your vars go in vars.yml, and dbt then allows none here. Their defaults are in macros/settings/var_rules.sql.

# In another project, trailcast keeps to schemas of its own, where no name can clash.
models:
  trailcast:
    +post-hook: "{{ trailcast.mark_as_own() }}"
    staging:
      +schema: "{{ '' if target.profile_name == 'trailcast' else 'trailcast_' }}staging"
      +docs: {node_color: "#3d8b2f"}
    intermediate:
      +schema: "{{ '' if target.profile_name == 'trailcast' else 'trailcast_' }}intermediate"
      +docs: {node_color: "#8460d8"}
      pages:
        int_normalised_urls:
          +post-hook: "{% do trailcast.stop_on_unreadable_rows(this) %}"
      labels:
        int_page_labels:
          +post-hook: "{% do trailcast.accept_inputs(this) %}"
    marts:
      +schema: "{{ (none if target.profile_name == 'trailcast' else 'trailcast') | as_native }}"
      +materialized: table
      +contract: {enforced: true}
      +docs: {node_color: "#c05000"}
      interests:
        +tags: [forecast]
      quality:
        +tags: [forecast]

seeds:
  trailcast:
    +schema: "{{ '' if target.profile_name == 'trailcast' else 'trailcast_' }}seeds"
    +post-hook: "{{ trailcast.mark_as_own() }}"
    +docs: {node_color: "#6b7480"}

# They check trailcast's SQL on fixed rows, which is of no use to another project.
unit_tests:
  trailcast:
    +enabled: "{{ (target.profile_name == 'trailcast') | as_bool }}"

# dbt points a mart's own tests at another project's model of the same name, if it has one.
data_tests:
  trailcast:
    marts:
      +enabled: "{{ (target.profile_name == 'trailcast') | as_bool }}"
