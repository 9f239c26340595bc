-- One row per terminal page, or its site, and study user who viewed it in history.
{{ config(materialized='table') }}

{{ unit_viewers(ref('int_context_trails'), ref('int_history_views'), setting('context_unit')) }}
