{#
    The first versions of trailcast set no marks. Where one of them wrote build_status last, a relation is trailcast's
    if it has both the name and the columns that they gave it. Sets `is_own` and `needs_mark` on those.
#}
{% macro recognise_unmarked(entries) %}
    {% set status = entries | selectattr('name', '==', trailcast.relation_of('build_status').identifier)
        | rejectattr('suffix') | list %}
    {% if not status %}
        {{ return('') }}
    {% endif %}
    {% set sql %}
        select
            lower(concat_ws('.', database_name, schema_name, table_name)) as address,
            string_agg(column_name, ',' order by column_index) as names
        from duckdb_columns()
        where not internal
        group by 1
    {% endset %}
    {% set columns, shapes, known = {}, trailcast.unmarked_shapes(), [] %}
    {% for row in trailcast.fetch_rows(sql) %}{% do columns.update({row.address: row.names}) %}{% endfor %}
    {% for entry in entries %}
        {% set name = entry.node.name if entry.node else entry.name %}
        {% if local_md5(name ~ ':' ~ columns.get(entry.address ~ entry.suffix))[:8] in shapes %}
            {% do known.append(entry) %}
        {% endif %}
    {% endfor %}
    {% if status[0].address in known | map(attribute='address') %}
        {% for entry in known %}{% do entry.update({'is_own': true, 'needs_mark': true}) %}{% endfor %}
    {% endif %}
{% endmacro %}

{# For each relation of those versions, the start of the MD5 of `name:column,column,...`. The list never grows. #}
{% macro unmarked_shapes() %}
    {{ return('
        002be7d5 009727cb 025af3ac 02c52d63 02e69b8a 035b71ab 040d2039 043da890 04de2a52 05c8aec0 06378206 0b4ff2d1
        0c4d80cd 0cbda286 0d7c69d8 0e3de6d7 0e50f73b 0e681396 0faa5c64 10471e6f 10b96954 12aafe76 1390cb97 13e8e281
        164814c5 1678f8f0 1b5eb347 1c49ed02 1e1bc80c 1ef69ca0 20ead986 224baaf1 22513aac 2326849a 23a4bf60 2455d342
        24d53bd9 25447366 25ba0a93 260a770d 267e3963 27398bbb 281edddc 2846fdc8 28782638 28e421a8 296b1ed2 29869f00
        29d2e9bc 2a3c55d6 2c57d46d 2caa8564 2fac7c1d 2fe0d418 300e0e07 303692bf 303751f4 30895ee4 30dacdb5 31945106
        3212d351 32c20046 34c6faec 34c76a06 35f66749 3657e846 3798fbe9 38d5edc5 390cf549 39acceeb 3a03073a 3bb3be03
        3bf2fcc1 3d037900 3fcc45d9 425e7fb2 431dea0c 43261183 43c3c561 46698050 46c6895f 46c8fdd7 475e5874 47a34080
        48774b1e 48cebe80 4997605d 49a03b3e 4a02f40c 4a23ea83 4a3fb2e6 4aa38806 4b79296e 4bae51bf 4c3e08ab 4c499d02
        4dc1eb98 4f0ce5c8 5064bbb9 5106b616 516a88b5 51c5d2f5 52e19d66 535077eb 535eb3a5 558e70e7 55d76e09 5610d2a1
        56f56f11 57b33604 57b6f17a 57df1db8 57e0ead8 58da257b 5a11560b 5bc130f7 5d9e42d1 5eb4d19e 5f9a10cc 601675d3
        6119b073 619e42b1 61d54090 6380596e 63dbed8b 67a0f9d9 67e56353 689c3446 690d224c 6b4c79ca 6c203c1d 6c8a2163
        6d55a5de 6d770255 6f64ee7d 6fe9d58f 70fc7aed 716f3391 7312bd23 734f4efa 736c0983 73cbd7ff 73eef4c2 74683383
        74705048 74f99b4b 765f9015 776b4d51 7808a0a8 78443edb 785313de 78c93c0e 79e10c56 79ff653b 7a22782a 7a464ef7
        7c39d77a 7ff6906d 8000d65f 8037e1bc 8198e600 82e0a82d 82e518c7 848cb15b 86a2dc18 86ddf1f9 877251e9 87e1d9be
        898207ea 8a0145b7 8ac8af7f 8b1ee940 8bc15bdd 8d139179 8daaf3c7 8dd946b2 9122c8aa 92f49839 935503a7 95688bbc
        95804b5e 96c91911 9712e76b 972f43c6 97f6e9bd 98e73260 99d7aa80 9a0f369a 9bd644ce 9bec5fae 9d226a86 9ddab773
        9f9a83b0 a01910f6 a02b0f4c a0d0039e a397d059 a45fca4c a53f955f a5441ad8 a6aa9ca9 a7c2e4b4 a868e0be a94299d9
        acc868f8 ad498db9 ad88881d ae04e35d ae11311e af55b291 b002cc67 b0ab6bd7 b0dc9e1a b1642875 b1d979fd b2d5a2b5
        b343b80c b546e605 b5da9ddc b72faccc b73bfb77 b86f1ff1 b8787df3 b8fbfbe0 b97915b3 b993d3d0 bacd3c26 bb242fc4
        bdb712d3 bf43dbaa c1a2f68d c3266b56 c3695ce3 c3cb5c08 c4ceba80 c5df21d6 c6e8fc37 c7d6ca92 c8f4019f c9fdb54c
        cb607800 cb73e0a1 cb7dd842 cc14e5d2 cc28c7ca cca3a8dc cd9cbbf0 ce119826 cf29bf6d cf64cfda cfcaa999 d05ee24a
        d0d3db7f d1c2160e d2949bb1 d2e37183 d417024b d53152fe d595c20f d5b439e7 d735f4f1 d7469572 d7dd1c46 d8a9d0df
        d8f58932 d8f88921 d8fa6119 daf25565 dbf6b801 dd64f025 ded2345b df171b11 e0f5b7ac e1cc75de e21cc9ef e251402f
        e33a6fad e35e5066 e3c5d2ed e46f2e5c e4dc4efa e6a032fc e84206f6 ea770c1c ec1f120c ed62f15d ed8a09a6 ee4b7274
        ee7cc102 f1c00f32 f21ec138 f3a9cd78 f4e8a6e5 f5524389 f566ef75 f61006c9 f883e78b f907a7d2 f99d2768 f9e3661c
        fa0e2585 fa266f55 fa970233 fb87f9f8 fb913dd9 fbcd7b82 fc43ad11 fce0d068 fdbec5f8 fe022cac
    '.split()) }}
{% endmacro %}
