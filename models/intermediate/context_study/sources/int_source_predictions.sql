-- One row per context trail, source and label depth with a prediction.
select
    {{ source_id('none') }} as model_id,
    *
from {{ ref('int_terminal_predictions') }}
union all
select
    {{ source_id('interaction') }} as model_id,
    *
from {{ ref('int_interaction_predictions') }}
union all
select
    {{ source_id('task') }} as model_id,
    *
from {{ ref('int_task_predictions') }}
union all
select
    {{ source_id('collection') }} as model_id,
    *
from {{ ref('int_collection_predictions') }}
union all
select
    {{ source_id('social') }} as model_id,
    *
from {{ ref('int_social_predictions') }}
union all
select
    {{ source_id('historic') }} as model_id,
    *
from {{ ref('int_historic_predictions') }}
