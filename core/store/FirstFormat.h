#pragma once

#include <string_view>

namespace recondesk::store {

// Times are seconds since 1970 in UTC, days are YYYY-MM-DD, and money is in minor units.
// {key} and {text} compare byte for byte on every database.
// A unique column that is NULL once its row is closed (open_identity, live_key, original_key) allows one live row.
// diffs.escalate_at is the deadline while it runs, and -1 while an escalated diff is open.
inline constexpr std::string_view firstFormat = R"(
CREATE TABLE recondesk_counters (name {key} PRIMARY KEY, counted BIGINT NOT NULL) {table};
INSERT INTO recondesk_counters VALUES ('format', 0), ('users', 0), ('feeds', 0), ('runs', 0), ('diffs', 0),
    ('settings', 0), ('proposals', 0), ('handovers', 0), ('locked_through', 0);

CREATE TABLE users (
    id {id} PRIMARY KEY,
    name {key} NOT NULL UNIQUE,
    password_hash {key} NOT NULL,
    roles INTEGER NOT NULL,
    disabled INTEGER NOT NULL,
    failed_sign_ins INTEGER NOT NULL,
    retry_at BIGINT NOT NULL
) {table};

CREATE TABLE feeds (id {id} PRIMARY KEY, name {key} NOT NULL, revision BIGINT NOT NULL) {table};

CREATE TABLE settings (path {key} PRIMARY KEY, setting {text} NOT NULL) {table};

CREATE TABLE inputs (sha256 {code} PRIMARY KEY, byte_count BIGINT NOT NULL) {table};

CREATE TABLE input_blocks (
    sha256 {code} NOT NULL,
    block INTEGER NOT NULL,
    line_feeds_before BIGINT NOT NULL,
    packed {blob} NOT NULL,
    PRIMARY KEY (sha256, block),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE runs (
    id {id} PRIMARY KEY,
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    current_for {code},
    held_for {code},
    kind {code} NOT NULL,
    holds {blob} NOT NULL,
    note {text} NOT NULL,
    step_id BIGINT NOT NULL,
    stored_in_audit BIGINT NOT NULL,
    ledger_rows BIGINT NOT NULL,
    channel_rows BIGINT NOT NULL,
    upstream_rows BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    run_at BIGINT NOT NULL,
    span_begin BIGINT NOT NULL,
    span_end BIGINT NOT NULL,
    input_digest {code} NOT NULL,
    settings_version BIGINT NOT NULL,
    three_way INTEGER NOT NULL,
    ledger_fees INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    index_bits INTEGER NOT NULL,
    trades BIGINT NOT NULL,
    matched BIGINT NOT NULL,
    in_transit BIGINT NOT NULL,
    raised BIGINT NOT NULL,
    false_alarms BIGINT NOT NULL,
    superseded BIGINT NOT NULL,
    UNIQUE (feed_id, current_for),
    UNIQUE (feed_id, held_for),
    FOREIGN KEY (feed_id) REFERENCES feeds (id),
    FOREIGN KEY (user_id) REFERENCES users (id)
) {table};

CREATE TABLE run_files (
    run_id BIGINT NOT NULL,
    file_no INTEGER NOT NULL,
    source {code} NOT NULL,
    name {text} NOT NULL,
    format {text} NOT NULL,
    profile {text} NOT NULL,
    encoding {key} NOT NULL,
    sha256 {code} NOT NULL,
    original_sha256 {code} NOT NULL,
    row_count BIGINT NOT NULL,
    totals_checked INTEGER NOT NULL,
    PRIMARY KEY (run_id, file_no),
    FOREIGN KEY (run_id) REFERENCES runs (id),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE run_lists (
    run_id BIGINT NOT NULL,
    name {code} NOT NULL,
    page INTEGER NOT NULL,
    packed {blob} NOT NULL,
    PRIMARY KEY (run_id, name, page),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE key_prints (
    run_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (run_id, bucket),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {clustered table};

CREATE TABLE key_places (
    run_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (run_id, bucket),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE proofs (
    run_id BIGINT NOT NULL,
    currency {code} NOT NULL,
    ledger_minor BIGINT NOT NULL,
    channel_minor BIGINT NOT NULL,
    PRIMARY KEY (run_id, currency),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE proof_lines (
    run_id BIGINT NOT NULL,
    currency {code} NOT NULL,
    item {code} NOT NULL,
    amount_minor BIGINT NOT NULL,
    trade_count BIGINT NOT NULL,
    PRIMARY KEY (run_id, currency, item),
    FOREIGN KEY (run_id, currency) REFERENCES proofs (run_id, currency)
) {table};

CREATE TABLE carried (
    feed_id BIGINT NOT NULL,
    key_hash BIGINT NOT NULL,
    trade_day {code} NOT NULL,
    PRIMARY KEY (feed_id, key_hash, trade_day),
    FOREIGN KEY (feed_id) REFERENCES feeds (id)
) {clustered table};

CREATE TABLE run_movements (
    run_id {id} PRIMARY KEY,
    movements {blob} NOT NULL,
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE key_movements (
    key_hash BIGINT NOT NULL,
    judged_in BIGINT NOT NULL,
    movement_no BIGINT NOT NULL,
    feed_id BIGINT NOT NULL,
    filed_on {code} NOT NULL,
    shifted_to {code},
    movement {blob} NOT NULL,
    PRIMARY KEY (key_hash, judged_in, movement_no),
    FOREIGN KEY (feed_id) REFERENCES feeds (id)
) {clustered table};
CREATE INDEX key_movements_by_shift ON key_movements (shifted_to);

CREATE TABLE diffs (
    id {id} PRIMARY KEY,
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    key_hash BIGINT NOT NULL,
    order_hash BIGINT NOT NULL,
    trade_no {key} NOT NULL,
    refund_no {key} NOT NULL,
    unkeyed {key} NOT NULL,
    diff_type {code} NOT NULL,
    reason {code} NOT NULL,
    side INTEGER NOT NULL,
    amount_minor BIGINT NOT NULL,
    currency {code} NOT NULL,
    exposure {code} NOT NULL,
    stake_minor BIGINT NOT NULL,
    stake_currency {code} NOT NULL,
    cause_detail {text} NOT NULL,
    status {code} NOT NULL,
    version BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    open_identity {code} UNIQUE,
    fingerprint {code} NOT NULL,
    raised_by_run BIGINT NOT NULL,
    closed_by_run BIGINT,
    superseded_by BIGINT,
    raised_in_audit BIGINT NOT NULL,
    closed_in_audit BIGINT,
    assignee_id BIGINT,
    priority INTEGER NOT NULL DEFAULT 1,
    due_at BIGINT NOT NULL,
    escalate_at BIGINT,
    escalated INTEGER NOT NULL DEFAULT 0,
    looped INTEGER NOT NULL DEFAULT 0,
    root_cause {key} NOT NULL DEFAULT '',
    closed_at BIGINT,
    FOREIGN KEY (feed_id) REFERENCES feeds (id),
    FOREIGN KEY (raised_by_run) REFERENCES runs (id),
    FOREIGN KEY (closed_by_run) REFERENCES runs (id)
) {table};
CREATE INDEX diffs_by_order ON diffs (order_hash);
CREATE INDEX diffs_by_deadline ON diffs (escalate_at, feed_id);
CREATE INDEX diffs_by_assignee ON diffs (assignee_id, is_open);
CREATE INDEX diffs_by_day ON diffs (is_open, feed_id, run_day);

CREATE TABLE diff_evidence (
    diff_id {id} PRIMARY KEY,
    three_way INTEGER NOT NULL,
    run_id BIGINT NOT NULL,
    records {blob} NOT NULL,
    FOREIGN KEY (diff_id) REFERENCES diffs (id)
) {table};

CREATE TABLE audit (
    id {id} PRIMARY KEY,
    logged_at BIGINT NOT NULL,
    user_name {key} NOT NULL,
    rule_name {code} NOT NULL,
    action {code} NOT NULL,
    object_kind {code} NOT NULL,
    object_id BIGINT NOT NULL,
    label {text} NOT NULL,
    why {text} NOT NULL,
    changes {text} NOT NULL,
    previous_hash {code} NOT NULL,
    hash {code} NOT NULL
) {table};
CREATE INDEX audit_by_object ON audit (object_kind, object_id);
{append only} audit: id = NEW.id;

CREATE TABLE audit_head (id {id} PRIMARY KEY, last_id BIGINT NOT NULL, hash {code} NOT NULL) {table};
INSERT INTO audit_head VALUES (1, 0, '');

CREATE TABLE requests (request_key {code} PRIMARY KEY, digest {code} NOT NULL, outcomes {blob} NOT NULL) {table};

CREATE TABLE proposals (
    id {id} PRIMARY KEY,
    kind {code} NOT NULL,
    status {code} NOT NULL,
    version BIGINT NOT NULL,
    feed_id BIGINT NOT NULL,
    label {text} NOT NULL,
    root_cause {key} NOT NULL,
    proposer_id BIGINT NOT NULL,
    proposed_at BIGINT NOT NULL,
    note {text} NOT NULL,
    approvals_needed INTEGER NOT NULL,
    due_at BIGINT NOT NULL,
    escalated INTEGER NOT NULL,
    attachments INTEGER NOT NULL,
    draft {blob} NOT NULL,
    password_hash {key},
    ended_by BIGINT,
    ended_at BIGINT,
    end_note {text},
    FOREIGN KEY (proposer_id) REFERENCES users (id)
) {table};
CREATE INDEX proposals_by_status ON proposals (status, due_at);

CREATE TABLE proposal_subjects (
    proposal_id BIGINT NOT NULL,
    subject_key BIGINT NOT NULL,
    live_key BIGINT UNIQUE,
    PRIMARY KEY (proposal_id, subject_key),
    FOREIGN KEY (proposal_id) REFERENCES proposals (id)
) {clustered table};
CREATE INDEX proposal_subjects_by_key ON proposal_subjects (subject_key);

CREATE TABLE approvals (
    proposal_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    approved_at BIGINT NOT NULL,
    note {text} NOT NULL,
    PRIMARY KEY (proposal_id, user_id),
    FOREIGN KEY (proposal_id) REFERENCES proposals (id),
    FOREIGN KEY (user_id) REFERENCES users (id)
) {clustered table};
{append only} approvals: proposal_id = NEW.proposal_id AND user_id = NEW.user_id;

CREATE TABLE vouchers (
    id {id} PRIMARY KEY,
    voucher_no {code} NOT NULL UNIQUE,
    voucher_date {code} NOT NULL,
    in_period {code} NOT NULL,
    sequence_no BIGINT NOT NULL,
    UNIQUE (in_period, sequence_no),
    FOREIGN KEY (id) REFERENCES proposals (id)
) {table};
{append only} vouchers: id = NEW.id OR voucher_no = NEW.voucher_no
    OR (in_period = NEW.in_period AND sequence_no = NEW.sequence_no);

CREATE TABLE voucher_lines (
    voucher_id BIGINT NOT NULL,
    line_no INTEGER NOT NULL,
    entry_no INTEGER NOT NULL,
    part INTEGER NOT NULL,
    colour {code} NOT NULL,
    purpose {code} NOT NULL,
    summary {text} NOT NULL,
    currency {code} NOT NULL,
    account {code} NOT NULL,
    account_name {key} NOT NULL,
    debit_minor BIGINT NOT NULL,
    credit_minor BIGINT NOT NULL,
    suspense INTEGER NOT NULL,
    settles BIGINT NOT NULL,
    PRIMARY KEY (voucher_id, line_no),
    FOREIGN KEY (voucher_id) REFERENCES vouchers (id)
) {clustered table};
{append only} voucher_lines: voucher_id = NEW.voucher_id AND line_no = NEW.line_no;

CREATE TABLE cancellations (
    voucher_id {id} PRIMARY KEY,
    cancelled_by BIGINT NOT NULL,
    FOREIGN KEY (voucher_id) REFERENCES vouchers (id),
    FOREIGN KEY (cancelled_by) REFERENCES vouchers (id)
) {table};
{append only} cancellations: voucher_id = NEW.voucher_id;

CREATE TABLE corrections (
    id {id} PRIMARY KEY,
    voucher_id BIGINT NOT NULL,
    feed_id BIGINT NOT NULL,
    key_hash BIGINT NOT NULL,
    order_hash BIGINT NOT NULL,
    standing INTEGER NOT NULL,
    original_key {code} UNIQUE,
    drafted {blob} NOT NULL,
    sight {code} NOT NULL,
    misentered {blob} NOT NULL,
    FOREIGN KEY (voucher_id) REFERENCES vouchers (id)
) {table};
CREATE INDEX corrections_by_order ON corrections (order_hash);
CREATE INDEX corrections_by_voucher ON corrections (voucher_id);

CREATE TABLE suspense_items (
    id {id} PRIMARY KEY,
    voucher_id BIGINT NOT NULL,
    feed_id BIGINT NOT NULL,
    trade_no {key} NOT NULL,
    refund_no {key} NOT NULL,
    unkeyed {key} NOT NULL,
    key_hash BIGINT NOT NULL,
    order_hash BIGINT NOT NULL,
    account {code} NOT NULL,
    account_name {key} NOT NULL,
    amount_minor BIGINT NOT NULL,
    currency {code} NOT NULL,
    opened_at BIGINT NOT NULL,
    settled_by BIGINT NOT NULL,
    escalated INTEGER NOT NULL,
    FOREIGN KEY (voucher_id) REFERENCES vouchers (id)
) {table};
CREATE INDEX suspense_by_order ON suspense_items (order_hash);
CREATE INDEX suspense_by_partner ON suspense_items (settled_by);

CREATE TABLE handovers (
    id {id} PRIMARY KEY,
    user_id BIGINT NOT NULL,
    handed_at BIGINT NOT NULL,
    file_name {text} NOT NULL,
    sha256 {code} NOT NULL,
    entries BIGINT NOT NULL,
    of_vouchers INTEGER NOT NULL,
    FOREIGN KEY (user_id) REFERENCES users (id),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE outbox (
    proposal_id {id} PRIMARY KEY,
    delivery_key {code} NOT NULL UNIQUE,
    handover_id BIGINT NOT NULL,
    FOREIGN KEY (proposal_id) REFERENCES proposals (id)
) {table};
CREATE INDEX outbox_by_handover ON outbox (handover_id);

CREATE TABLE sign_offs (
    id {id} PRIMARY KEY,
    first_day {code} NOT NULL,
    last_day {code} NOT NULL,
    sha256 {code} NOT NULL,
    open_diffs BIGINT NOT NULL,
    signed_in_audit BIGINT NOT NULL,
    reopened_in_audit BIGINT NOT NULL,
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE diff_counts (
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    diff_type {code} NOT NULL,
    raised_in_audit BIGINT NOT NULL,
    closed_since BIGINT NOT NULL,
    looped INTEGER NOT NULL,
    auto_fixed INTEGER NOT NULL,
    counted BIGINT NOT NULL,
    PRIMARY KEY (feed_id, run_day, diff_type, raised_in_audit, closed_since, looped, auto_fixed)
) {clustered table};

CREATE TABLE archives (
    first_day {code} PRIMARY KEY,
    token {code} NOT NULL,
    path {text} NOT NULL,
    path_from_workspace {text} NOT NULL,
    sha256 {code} NOT NULL,
    byte_count BIGINT NOT NULL,
    user_name {key} NOT NULL,
    archived_at BIGINT NOT NULL
) {table};

CREATE TABLE archived_inputs (
    sha256 {code} NOT NULL,
    first_day {code} NOT NULL,
    PRIMARY KEY (sha256, first_day),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256),
    FOREIGN KEY (first_day) REFERENCES archives (first_day)
) {clustered table};

CREATE TABLE filtered_runs (
    run_id {id} PRIMARY KEY,
    filter_id BIGINT NOT NULL,
    bits INTEGER NOT NULL,
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE key_filters (
    filter_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (filter_id, bucket)
) {table};

CREATE TABLE sample_reviews (
    run_id BIGINT NOT NULL,
    item INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    wrong INTEGER NOT NULL,
    user_name {key} NOT NULL,
    reviewed_at BIGINT NOT NULL,
    note {text} NOT NULL,
    PRIMARY KEY (run_id, item),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {clustered table};
)";

} // namespace recondesk::store
