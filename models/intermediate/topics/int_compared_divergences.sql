-- One row per slice of users, scope, split, model and cohort, with the mean KL and JS divergence of its users.
select
    'all' as scope,
    *
from {{ ref('int_topic_divergences') }}
union all
select * from {{ ref('int_added_divergences') }}
