#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace rasterlab {

/// Parses formats such as "0,5", "1,920,000", "1 920 000" and "0x2C". A comma before three digits
/// is a thousands separator, unless the result would exceed `maxMagnitude`.
std::optional<double> parseUserNumber(QString text,
                                      double maxMagnitude = std::numeric_limits<double>::max());

/// A spin box that clamps out-of-range input instead of rejecting it.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Emits no signal, and does nothing while the user has an uncommitted edit.
    void setValueSilently(double number);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double number) const override;
    bool event(QEvent* event) override;

private:
    std::optional<double> parseText(QString text) const;
    bool hasPendingEdit() const;
};

} // namespace rasterlab
