-- One row per model that the trail blend adds to the study's. Their ids are the bits after those of int_sources.
select *
from (values (64, 'popular', 1), (128, 'blend', 1)) as models (model_id, model, variant_id)
