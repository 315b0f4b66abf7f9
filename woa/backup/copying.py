"""Copies a site's tables from one engine to the other. Django must be set up.

Django documents no way to add a connection while running, or to get the models as an earlier migration left
them. This uses the classes behind `migrate` and `loaddata`, so check it on upgrading Django.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import StateApps
from django.db.utils import ConnectionHandler

from sheets.common.refusals import Refusal
from woa.databases import Config

SOURCE = "source"
_BATCH = 500


@contextmanager
def connected(config: Config, alias: str = DEFAULT_DB_ALIAS) -> Iterator[BaseDatabaseWrapper]:
    """Stands in for this thread's connection, as a migration may write to the default one."""
    usual = connections[DEFAULT_DB_ALIAS]
    connection = connections[alias] = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: dict(config)})[alias]
    try:
        yield connection
    finally:
        connection.close()
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = usual


def is_from_newer_version(connection: BaseDatabaseWrapper) -> bool:
    loader = MigrationLoader(connection)
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)


def _make_tables(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> StateApps:
    """As the source has them, which may be as an earlier version left them."""
    applied = MigrationLoader(source).applied_migrations
    executor = MigrationExecutor(target)
    graph = executor.loader.graph
    steps = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    plan = [(step, backwards) for step, backwards in steps if (step.app_label, step.name) in applied]
    return executor.migrate(None, plan=plan).apps


def copy_site(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """The target must have none of the tables. Foreign keys are checked at the end, so any order will do."""
    models = _make_tables(source, target).get_models(include_auto_created=True)
    with transaction.atomic(target.alias):
        if target.vendor == "postgresql":
            # Migrations in the same transaction leave some of them immediate.
            with target.cursor() as cursor:
                cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for model in models:
            rows = model._base_manager.using(source.alias).order_by("pk").iterator(_BATCH)
            try:
                while batch := list(islice(rows, _BATCH)):
                    model._base_manager.using(target.alias).bulk_create(batch)
            except (DatabaseError, ValueError) as error:
                raise Refusal(f"the table {model._meta.db_table} could not be copied ({error}).") from None
        target.check_constraints()
        with target.cursor() as cursor:
            for statement in target.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
