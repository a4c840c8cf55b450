errors =
    .too-long = A sum has { $most } characters at most.
    .bad-numbers = A move crosses 1 to { $most } numbers, each from 0 to { $highest }.
    .syntax = “{ $symbol }” does not belong there.
    .unfinished = The sum is not finished. Check its end and its brackets.
    .not-crossed = { $number } is not one of the numbers crossed.
    .used-twice = { $number } is used too often. Use each piece once.
    .unused = { $number } is not used. Use every number crossed.
    .inexact-division = { $left } ÷ { $right } is not a whole number.
    .division-by-zero = Nothing can be divided by 0.
    .negative-step = { $left } − { $right } is below 0. Try another order.
    .wrong-value = That gives { $value }. Try again.

task = Make { LIST($values, separator: " or ") } from { LIST($numbers, separator: ", ") }
leg = Span { $leg } of { $legs }
sum = Your sum
erase = Erase
check = Check
