seeds:
  - name: raw_transactions
    description: Invented retail sales, as a Pub/Sub BigQuery subscription writes them. One row a delivery.
    config:
      column_types:
        publish_time: &instant "{{ 'timestamptz' if target.type == 'duckdb' else 'timestamp' }}"
        data: string
        attributes: string
    columns:
      - {name: subscription_name, description: The subscription that delivered the message.}
      - {name: message_id, description: Pub/Sub's id. A redelivery repeats it; a publisher's retry does not.}
      - {name: publish_time, description: When Pub/Sub accepted the message.}
      - {name: data, description: The sale as JSON text.}
      - {name: attributes, description: The message's attributes as JSON text.}
      - &purpose {name: purpose, description: Why the row is in the seed. No model reads it.}

  - name: raw_customer_changes
    description: An invented Debezium change stream of a MySQL table. One row a delivery.
    config:
      column_types: {loaded_at: *instant, event: string}
    columns:
      - &loaded_at {name: loaded_at, description: When the row was loaded.}
      - {name: event, description: The Debezium envelope as JSON text.}
      - *purpose

  - name: raw_payment_webhooks
    description: Invented payment webhooks. One row a delivery.
    config:
      column_types: {amount: string, received_at: *instant}
    columns:
      - {name: event_id, description: The sender's id of the event. A retry repeats it.}
      - {name: payment_id, description: The payment that the event is about.}
      - {name: status, description: What happened to the payment.}
      - {name: amount, description: The amount as it was sent.}
      - {name: received_at, description: When the webhook was received.}
      - *purpose

  - name: raw_camera_readings
    description: Invented speed-camera readings, which have no event id. One row a reading.
    config:
      column_types: {speed_kmh: string, seen_at: string, loaded_at: *instant}
    columns:
      - {name: camera_id, description: The camera.}
      - {name: plate, description: The number plate as it was read.}
      - {name: speed_kmh, description: The speed as it was sent.}
      - {name: seen_at, description: The time of the reading as it was sent.}
      - *loaded_at
      - *purpose
