-- One row per slice of users and scope, split, model and cohort that the paper lacks, with its mean divergences.
{{ config(materialized='sliced', meta=topic_user_slices()) }}

{% set added_models = [('repeat_last', 'none'), ('blended', 'all')] %}

with cross_site_steps as (
    select * from {{ ref('int_cross_site_steps') }}
    where {{ in_slice('user_key') }}
),

cross_site_profiles as (
    {{ topic_profiles('cross_site_steps', ref('int_topic_sets')) }}
),

tested as (
    {{ tested_profiles('cross_site_profiles', ref('int_topic_splits'), ref('int_topic_groups')) }}
),

cross_site_shares as (
    {{ predicted_shares(
        'tested', ref('int_topic_moves'), ref('int_topic_origins'), ref('int_topic_marginals'), ref('int_study_topics')
    ) }}
),

cross_site as (
    {{ topic_divergences('cross_site_shares', paper_topic_models() + added_models) }}
),

added as (
    {{ topic_divergences(ref('int_topic_predicted_shares'), added_models) }}
)

select
    'all' as scope,
    *
from added
union all
select
    'cross_site' as scope,
    *
from cross_site
