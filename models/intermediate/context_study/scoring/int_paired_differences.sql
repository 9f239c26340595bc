-- One row per comparison and population with users: what the t-test needs to know of their mean differences.
{{ config(materialized='table') }}

{{ paired_differences(ref('int_comparisons'), ref('int_difference_moments')) }}
