"""The statements behind every tap. Django takes far longer to build a query than to have it run."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

Argument = str | Sequence[str]
Raw = tuple[tuple[Any, ...], ...]
"""Rows as the database gave them, with JSON still as text. They can be hashed, and so can key a cache."""

_MARK = "\x01"


class _Compiled(NamedTuple):
    sql: str
    parameters: tuple[Any, ...]
    slots: dict[int, int]
    """The position among the arguments of each parameter that is one."""
    names: list[str]
    converters: list[tuple[int, Callable[..., Any], Any]]


class Prepared(Generic[M]):
    """An ordinary queryset, made from ids or lists of them and compiled once for each length of list."""

    def __init__(self, query: Callable[..., QuerySet[M, Any]]) -> None:
        self._query = query
        self._compiled = lru_cache(maxsize=128)(self._compile)

    def _compile(self, *lengths: int | None) -> _Compiled:
        marks = (f"{_MARK}{at}" for at in range(10_000))
        queryset = self._query(
            *(next(marks) if length is None else [next(marks) for _ in range(length)] for length in lengths)
        )
        query = queryset.query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [expression for expression, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        self._model = queryset.model
        self._latest = _Compiled(
            sql,
            tuple(parameters),
            {at: int(each[1:]) for at, each in enumerate(parameters) if str(each).startswith(_MARK)},
            [alias or column.target.attname for column, _, alias in compiler.select],
            [(at, convert, column) for at, (converts, column) in converters.items() for convert in converts],
        )
        return self._latest

    def raw(self, *arguments: Argument) -> Raw:
        if not all(isinstance(each, str) or each for each in arguments):
            return ()
        compiled = self._compiled(*(None if isinstance(each, str) else len(each) for each in arguments))
        flat = [value for each in arguments for value in ([each] if isinstance(each, str) else each)]
        parameters = list(compiled.parameters)
        for at, position in compiled.slots.items():
            parameters[at] = flat[position]
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(compiled.sql, parameters)
            return tuple(cursor.fetchall())

    def column(self, name: str) -> int:
        return self._latest.names.index(name)

    def read(self, raw: Raw) -> list[dict[str, Any]]:
        """What `raw` gave, as Python values by name."""
        if not raw:
            return []
        connection, compiled, found = connections[DEFAULT_DB_ALIAS], self._latest, []
        for row in raw:
            values = list(row)
            for at, convert, column in compiled.converters:
                values[at] = convert(values[at], column, connection)
            found.append(dict(zip(compiled.names, values, strict=True)))
        return found

    def build(self, raw: Raw) -> list[M]:
        return [_instance(self._model, values) for values in self.read(raw)]

    def rows(self, *arguments: Argument) -> list[M]:
        return self.build(self.raw(*arguments))

    def first(self, *arguments: Argument) -> M | None:
        return next(iter(self.rows(*arguments)), None)


def _instance(model: type[M], values: dict[str, Any]) -> M:
    """As `from_db` would make it, by the short way that unpickling takes."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    row.__dict__.update(values, _state=state, saved_values=values)
    return row


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


def insert(rows: Sequence[Model]) -> None:
    """For rows of one table, whose ids are already set."""
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(type(rows[0]))
    columns = ", ".join(f'"{field.column}"' for field in fields.values())
    sql = f'INSERT INTO "{rows[0]._meta.db_table}" ({columns}) VALUES ({", ".join(["%s"] * len(fields))})'
    values = [
        [field.get_db_prep_save(row.__dict__[name], connection) for name, field in fields.items()]
        for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(sql, values) if len(rows) > 1 else cursor.execute(sql, values[0])
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, changed: Mapping[str, Any]) -> None:
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row))
    columns = ", ".join(f'"{fields[name].column}" = %s' for name in changed)
    values = [fields[name].get_db_prep_save(value, connection) for name, value in changed.items()]
    with connection.cursor() as cursor:
        cursor.execute(f'UPDATE "{row._meta.db_table}" SET {columns} WHERE "id" = %s', [*values, row.pk])
