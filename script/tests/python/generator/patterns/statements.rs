//! Patterns of statements.

pub const STATEMENTS: &[&str] = &[
    "print($a)",
    "print($a, $a)",
    "print($V, $x, $V)",
    "print($L, $a, $L)",
    "print($a, $a, sep=$t, end=$t)",
    "print()",
    "[$x]",
    "pass",
    "$V = $x",
    "$V = $x",
    "$V = $W = $x",
    "$V, $W = $W, $V",
    "$V, $W = $x, $V",
    "$V, $N = $x, $n",
    "[$V, ($N, $W)] = $W, ($n, $x)",
    "$V, $W = [$x, $x]",
    "if len($L) == 2:\n    $V, $W = $L",
    "$N $o= $n",
    "$N $o= $n",
    "$N *= $i",
    "$N //= $n or -$d",
    "$N %= $n or $d",
    "$N <<= 1",
    "$N >>= $d",
    "if len($L) < 5:\n    $L.append($x)",
    "if len($L) < 5:\n    $L.insert($n, $x)",
    "if $V in $L:\n    $L.remove($V)",
    "if $L:\n    print($L.pop($N % len($L)))",
    "if len($L) > 2:\n    del $L[$i]",
    "if len($L) > 2:\n    $L[$i] = $x",
    "if len($L) > 2:\n    $L[seen(5, $i)] = seen(6, $x)",
    "if len($L) > 1:\n    $L[$i], $L[$i] = $L[$i], $L[$i]",
    "if len($L) > 1:\n    $N, $L[$N] = $i, $V",
    "if len($L) > 1:\n    $N = $i\n    $L[$N], $N = $V, $n",
    "$L.reverse()",
    "$L.clear()",
    "if len($L) < 3:\n    $L.extend($l)",
];

/// About numbers.
pub const NUMBER_STATEMENTS: &[&str] = &[
    "if len($L) > 2:\n    $L[$i] $o= $n",
    "if len($L) > 2:\n    $L[seen(7, $i)] $o= $L.pop() if len($L) > 3 else $n",
    "if len($L) > 1:\n    $N = $L[$N] = $i",
    "$L.sort()",
    "print(sorted($l, reverse=$b))",
];

/// About a text or a list, which `+=` changes in place.
pub const GROWING_STATEMENTS: &[&str] = &[
    "if len($V) < 4:\n    $V += $x",
    "if len($V) < 3:\n    $W = $V\n    $V += $W",
    "if len($V) < 3:\n    $V *= $n % 3",
];

pub const RISKY_STATEMENTS: &[&str] =
    &["$V, $W = $l", "$L[$n] = $x", "del $L[$n]", "$L.remove($x)", "$N //= $n"];
