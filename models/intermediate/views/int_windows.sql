-- One row per user and browser window, with integer keys that sort as the ids do.
{{ config(materialized='table') }}

with windows as (
    select distinct
        user_id,
        window_id
    from {{ ref('stg_page_views') }}
    -- A user seen only outside the log's window must not shift the keys of the others.
    where user_id != '' and is_outside_log_window is not true
),

with_users as (
    {{ with_ordered_id('windows', ['user_id'], 'user_key') }}
)

{{ with_ordered_id('with_users', ['user_key', 'window_id'], 'window_key') }}
