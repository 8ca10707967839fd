"""A request's address and cookies cost little to read, whatever is in them."""

from http import cookies
from unittest.mock import patch

from socket_client import fetch


def test_a_path_past_the_limit_is_refused(site):
    paths = ["/static/".ljust(length, "a") for length in (1000, 1001)]
    assert [fetch(site.url + path).status_code for path in paths] == [404, 414]


def test_another_programs_cookie_is_let_in_without_its_backslashes(site):
    sent = {"Cookie": 'theirs="' + "\\a" * 4000 + '"'}
    with patch.object(cookies, "_unquote", wraps=cookies._unquote) as unquote:
        assert fetch(site.url, headers=sent).status_code == 200
    assert {call.args for call in unquote.call_args_list} == {('"' + "a" * 4000 + '"',)}
