"""Reads a page by what it shows, however its template is laid out."""

from bs4 import BeautifulSoup


def select(html, selector):
    return BeautifulSoup(html, "html.parser").select(selector)


def texts(html, selector):
    """The words of each element that matches, with their spaces as a browser shows them."""
    return [" ".join(each.text.split()) for each in select(html, selector)]
