use dotcade_core::Random;

use crate::printed;

#[test]
fn decimals_are_exact_and_print_as_in_python() {
    let text =
        "for x in [0.1, 1]:\n    print(x + 0.2, x * 100, -x, x / 8, x // 0.3, x % 0.3, x ** 2)";
    assert_eq!(
        printed(text),
        "0.3 10.0 -0.1 0.0125 0.0 0.1 0.01\n1.2 100.0 -1.0 0.125 3.0 0.1 1.0"
    );
    assert_eq!(
        printed("vy = 0\nfor _ in range(10):\n    vy += 0.3\nprint(vy, vy == 3)"),
        "3.0 True"
    );
    let text = "for x in [0.5, 1.5, -2.5, -0.25]:\n    print(round(x), int(x), round(x, 1), f\"{x:6.2f}\")";
    assert_eq!(printed(text), "0 0 0.5   0.50\n2 1 1.5   1.50\n-2 -2 -2.5  -2.50\n0 0 -0.2  -0.25");
}

#[test]
fn the_whole_part_of_a_quotient_is_that_of_the_true_one() {
    let mut random = Random::new(1);
    let mut pairs: Vec<(i16, i16)> =
        vec![(19_999, 20_000), (10_001, 20_001), (-1, 30_000), (32_767, 2)];
    pairs.extend(
        (0..300)
            .map(|_| (random.bits() as i16 / 2, (random.bits() as i16 >> random.below(15)) | 1)),
    );
    let text = format!(
        "from math import floor\nfor a, b in {pairs:?}:\n    print(int(a / b), floor(a / b), round(a / b))"
    );
    for (line, (a, b)) in printed(&text).lines().zip(pairs) {
        let true_one = f64::from(a) / f64::from(b);
        let wanted = [true_one.trunc(), true_one.floor(), true_one.round_ties_even()]
            .map(|it| (it as i16).to_string());
        assert_eq!(line, wanted.join(" "), "{a} / {b}");
    }
}

#[test]
fn sines_and_roots_are_right_to_three_places() {
    let text = "import math\nfor n in range(-200, 200):\n    print(math.sin(n / 10), math.cos(n / 10), math.sqrt(n * 0.7 * n))";
    let lines = printed(text);
    assert_eq!(lines.lines().count(), 400);
    for (line, n) in lines.lines().zip((-200..).map(f64::from)) {
        let wanted = [(n / 10.0).sin(), (n / 10.0).cos(), (n * n * 0.7).sqrt()];
        for (ours, wanted) in line.split(' ').zip(wanted) {
            assert!((ours.parse::<f64>().unwrap() - wanted).abs() < 0.0005, "{n}: {line}");
        }
    }
    assert_eq!(
        printed("from math import *\nprint(sqrt(0), sqrt(169), sqrt(2.25), sin(pi), cos(0))"),
        "0.0 13.0 1.5 0.0 1.0"
    );
}
