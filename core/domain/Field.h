#pragma once

#include "domain/Codes.h"

#include <array>

namespace recondesk {

/// What a file's column can hold.
enum class Field : std::uint8_t {
    TradeNo,
    RefundNo,
    Serial,
    Direction,
    Amount,
    Currency,
    Fee,
    Status,
    Time,
    VoucherNo,
    Channel,
    Date,
    Zone,
    AmountOut,
    Net,
    NetOut,
    NetCurrency,
    FeeDirection,
    Balance,
};

template <>
struct Codes<Field> {
    static constexpr auto all =
        std::to_array<std::string_view>({"trade_no", "refund_no", "channel_trade_no", "direction", "amount", "currency",
                                         "fee", "status", "time", "voucher_no", "channel", "date", "zone", "amount_out",
                                         "net", "net_out", "net_currency", "fee_direction", "balance"});
};

inline constexpr auto allFields = [] {
    std::array<Field, Codes<Field>::all.size()> fields{};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        fields[index] = static_cast<Field>(index);
    }
    return fields;
}();

template <typename T>
struct PerField {
    std::array<T, allFields.size()> values{};

    constexpr T& operator[](Field field) { return values[static_cast<std::size_t>(field)]; }
    constexpr const T& operator[](Field field) const { return values[static_cast<std::size_t>(field)]; }
};

} // namespace recondesk
