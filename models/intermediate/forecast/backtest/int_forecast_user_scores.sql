-- One row per horizon, measure, model and user. A model's score is the sum of its totals over the sum of the cases.
select
    'ndcg_at_10' as measure,
    *
from {{ ref('int_interest_scores') }}
union all
select
    'average_precision' as measure,
    *
from {{ ref('int_audience_scores') }}
