from concurrent.futures import ThreadPoolExecutor

from skimlight.cache import Cache


def test_drops_what_was_used_longest_ago():
    cache = Cache(10)
    cache.put("a", 1, 4)
    cache.put("b", 2, 4)
    cache.get("a")
    cache.put("c", 3, 4)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]


def test_a_replaced_entry_counts_once():
    cache = Cache(10)
    cache.put("a", 1, 4)
    for value in range(5):
        cache.put("b", value, 4)
    assert [cache.get(key) for key in "ab"] == [1, 4]


def test_an_oversized_entry_stays_only_until_the_next():
    cache = Cache(10)
    cache.put("book", 1, 100)
    assert cache.get("book") == 1
    cache.put("page", 2, 1)
    assert cache.get("book") is None


def test_stays_within_its_capacity_under_threads():
    cache = Cache(50)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: (cache.put(n % 300, n % 300, 5), cache.get(n % 7)), range(5000)))
    held = {key: cache.get(key) for key in range(300) if cache.get(key) is not None}
    assert len(held) == 10
    assert all(key == value for key, value in held.items())
