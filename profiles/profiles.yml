trailcast:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('TRAILCAST_DB', 'trailcast.duckdb') }}"
      # DuckDB gives each query every core. Two at once would only compete for the memory limit.
      threads: 1
      # The plugin publishes results as Parquet. dbt reads this file from profiles/, or through the link in the root.
      module_paths: ["{{ flags.PROFILES_DIR }}", "{{ flags.PROFILES_DIR }}/profiles", profiles]
      plugins:
        - module: trailcast_plugin
      config_options:
        memory_limit: "{{ env_var('TRAILCAST_MEMORY', '8GB') }}"
        # Older DuckDB clients can then open the file.
        storage_compatibility_version: v1.2.0
        # Nothing is fetched from the network.
        autoinstall_known_extensions: false
      settings:
        TimeZone: UTC
        preserve_insertion_order: false
        # The system caches the inputs already; a second copy only takes memory from the queries.
        enable_external_file_cache: false
        # These take longer to write than they ever save in reading.
        disabled_compression_methods: fsst,zstd,alprd
        # It would group the social source's largest table again, by the keys it already has.
        disabled_optimizers: partial_aggregate_pushdown
        # Otherwise one thread may be left alone with the larger side of a union.
        scheduler_process_partial: true

    # Run with scripts/spark_dbt.py; see docs/scale.md. Here stands only what results depend on, on any cluster.
    spark:
      type: spark
      method: session
      host: unused
      schema: "{{ env_var('TRAILCAST_SCHEMA', 'trailcast') }}"
      threads: 2
      server_side_parameters:
        spark.sql.session.timeZone: UTC
        spark.sql.parquet.outputTimestampType: TIMESTAMP_MICROS
        # pandas writes times in nanoseconds.
        spark.sql.timestampNanosTypes.enabled: "true"
        # Java recurses once for each repeat of a group in a pattern, and a URL may be 64 KB long.
        spark.driver.extraJavaOptions: -Xss64m
        spark.executor.extraJavaOptions: -Xss64m
