"""An hourly run on Airflow 3 or Cloud Composer, with dbt installed on the workers."""

from datetime import UTC, datetime, timedelta

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

# A run finds the new rows by itself, so it takes no dates, a retry is safe, and there is nothing to catch up on.
with DAG(
    "deduplicate", schedule="@hourly", start_date=datetime(2025, 1, 1, tzinfo=UTC), catchup=False, max_active_runs=1
):
    BashOperator(
        task_id="dbt_run",
        bash_command="dbt run --select config.materialized:deduplicated+",
        cwd="/home/airflow/gcs/data/shop",
        retries=2,
        retry_delay=timedelta(minutes=5),
    )
