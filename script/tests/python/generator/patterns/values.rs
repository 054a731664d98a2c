//! Patterns of values.
//!
//! One side of every product is small, so that CPython's numbers gain few digits a step.

pub const SIMPLE_TEXTS: &[&str] = &[
    "''",
    "'a'",
    "'b'",
    "'ab'",
    "'Ba'",
    "' '",
    "'12'",
    "'-3'",
    r#""it's""#,
    r#"'"a"'"#,
    r#"'\'"'"#,
    r"'\\'",
    r"'a\n'",
    r"'\t'",
];

/// Where a byte or a word runs out.
pub const EDGES: &[&str] = &["127", "128", "255", "256", "(-128)", "(-129)", "1000"];
pub const FAR_EDGES: &[&str] = &["32767", "(-32767)", "(-32768)", "16384", "(-16384)"];

/// Values of the subject.
pub const ANY: &[&str] = &[
    "($x if $c else $x)",
    "($x and $x)",
    "($x or $x)",
    "seen($d, $x)",
    "seen(value=$x, mark=$n)",
    "($L[$n % len($L)] if $L else $x)",
    "($L[$i] if len($L) > 1 else $x)",
    "($L.pop() if len($L) > 1 else $x)",
    "($L.pop($i) if len($L) > 2 else $x)",
    "[$x, $x][$i]",
    "($a, $x)[1]",
    "($x, $a, $a)[-3]",
    "($M if $M is not None else $x)",
    "($x if $M is None else $M)",
    "($M or $x)",
    "littered($x)",
    "littered($x)",
];

pub const RISKY_ANY: &[&str] = &["$l[$n]", "$l[$i]", "$l.pop()", "$l.pop($n)"];

pub const NUMBERS: &[&str] = &[
    "($n $o $n)",
    "($n $o $n $o $n)",
    "($N $o $n $o $N)",
    "($n * $i)",
    "($n % 9 * $n)",
    "($n // ($n or $d))",
    "($n % ($n or -$d))",
    "($n // $d)",
    "($n // -$d)",
    "($n % $d)",
    "($n % -$d)",
    "(($n % 7 - 3) ** ($n % 4))",
    "($n << $n % 4)",
    "($n >> $n % 20)",
    "(-$n)",
    "(+$n)",
    "(~$n)",
    "($n + $b)",
    "abs($n)",
    "round($n)",
    "int($b)",
    "int(str($n))",
    "min($n, $n)",
    "max($n, $n, $n)",
    "min($l or [$n])",
    "max($l or [$n])",
    "sum($l)",
    "len($t)",
    "ord(($t + 'y')[0])",
    "sum($l, $n)",
];

/// Numbers, whatever the subject.
pub const MEASURES: &[&str] = &[
    "len($l)",
    "len(($x, $a))",
    "($L.index($V) if $V in $L else -1)",
    "[$x, $V, $x].index($V)",
    "$l.count($x)",
    "len([(at, it) for at, it in enumerate($l, $n)])",
    "[at for at, _ in enumerate([$n], $N)][0]",
];

pub const RISKY_NUMBERS: &[&str] = &[
    "($n // $n)",
    "($n % $n)",
    "($n << $n % 40 - 2)",
    "($n >> $n)",
    "(($n % 99) ** ($n % 9))",
    "int($t)",
    "min($l)",
    "max($l)",
    "$l.index($n)",
    "len($t[$n])",
    "(($M if seen(0, True) else $n) + 1)",
    "sum(range($i, $d, $i))",
];

pub const TRUTHS: &[&str] = &[
    "($n $r $n)",
    "($N $r $n)",
    "($n $r $n $r $n)",
    "($n $r $N $r $n $r $n)",
    "($t $r $t)",
    "($x == $x)",
    "($x != $x)",
    "($V == $x != $W)",
    "(not $c)",
    "($b & $b)",
    "($b ^ $b)",
    "($x in $l)",
    "($x not in $l)",
    "($x in ($x, $x))",
    "($t in $t)",
    "($n in range($i, $d))",
    "($M is None)",
    "($M is not None)",
    "($M == $x)",
    "bool($a)",
    "any($l)",
    "all($l)",
    "(($n, $t) $r ($n, $t))",
    "([$n, $n] $r [$n])",
];

pub const CONDITIONS: &[&str] = &["$b", "$b", "$b", "$a", "($b and $b)", "($b or not $b)"];

pub const TEXTS: &[&str] = &[
    "brief($t + $t)",
    "brief($t + $t + $t)",
    "brief($t * ($n % 4 - 1))",
    "brief(str($a))",
    "str($n % 1000)",
    "($t + 'yz')[$i]",
    "min($t, $t)",
    "max($t, $t)",
    "$t[$s]",
    "$t.upper()",
    "$t.lower()",
    "brief($t.join([$t, $t]))",
    "chr($n % 95 + 32)",
    "''.join(sorted($t))",
];

/// Each gap is a name, since Python 3.11 allows few quotes between the braces.
pub const FORMATS: &[&str] = &[
    "f'{$V}'",
    "f'<{$V}{{{$L}'",
    "f'{$M}{$N + 1}'",
    "f'{$V=}'",
    "f'{$N:$d}|{$N:<$d}'",
    "f'{$N:0$dd}'",
    "f'{$N:*^$d}{str($V):>$d}'",
    "f'{str($N):$d}|{$N > 0:$d}'",
    "f'{$L}{$L.pop() if $L else $V}{$L}'",
];

/// Lists of the subject.
pub const LISTS: &[&str] = &[
    "([$x] * $d)",
    "($d * [$x])",
    "few($l * ($n % 4 - 1))",
    "few($l + $l)",
    "$l[$s]",
    "list($l)",
    "$l.copy()",
    "list(($x, $x))",
];

pub const RANGES: &[&str] = &[
    "range($d)",
    "range($n % 5)",
    "range($i, $n % 4)",
    "range($n % 5, $i, -$d)",
    "range($i, $d, $i or 2)",
];
