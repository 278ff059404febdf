analyses:
  - name: what_was_removed
    description: What became of every delivered row, by model.
  - name: why_quarantined
    description: Each quarantined row and the checks that it failed.
  - name: duplicate_keys
    description: Keys that are repeated or NULL. One version means exact copies; more mean corrections or conflicts.
  - name: duplicate_lateness
    description: How long after a key's first delivery its repeats come.
  - name: keys_spelled_differently
    description: Keys that are equal but for letter case or space.
  - name: content_under_several_keys
    description: Duplicates that a surrogate id, here the message id, would hide.
  - name: events_merged_by_rounding
    description: Distinct readings that a key with a rounded timestamp would merge.
  - name: latest_without_state
    description: The latest webhook of each payment, by the deduplicate macro alone.
