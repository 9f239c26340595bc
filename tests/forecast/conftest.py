import pytest

from support.news_log import AS_OF, news_views, write_news_log
from support.warehouse import FORECAST


@pytest.fixture(scope="session")
def news_vars(tmp_path_factory):
    return write_news_log(tmp_path_factory.mktemp("news_log"), news_views()) | {"as_of": AS_OF}


@pytest.fixture(scope="session")
def news(built_once, news_vars):
    return built_once("news", *FORECAST, variables=news_vars)
