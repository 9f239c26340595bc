-- One row per user with a view: how active they are, and whether that makes them an outlier or a crawler.
{{ config(materialized='table') }}

{{ user_activity(ref('int_user_days')) }}
