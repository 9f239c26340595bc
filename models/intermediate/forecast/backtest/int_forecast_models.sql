-- One row per model in the backtest of interests and audiences: what is served, and its rivals.
select model from (values ('blend'), ('popular'), ('own_frequency'), ('own_recency')) as models (model)
