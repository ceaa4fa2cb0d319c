//! Any octal game: its code, and its values against the mex rule written plainly.

use dawsons_kayles::{
    engine::{Budget, octal::*, random::Random},
    model::text::Language,
};

fn plain_values(digits: &[u8], count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for n in 0..count {
        let mut options = Vec::new();
        for taken in 1..=digits.len().min(n) {
            for left in 0..=n - taken {
                let right = n - taken - left;
                if digits[taken - 1] >> (usize::from(left > 0) + usize::from(right > 0)) & 1 == 1 {
                    options.push(values[left] ^ values[right]);
                }
            }
        }
        values.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    values
}

#[test]
fn values_are_right_and_a_proved_period_is_the_least_and_goes_on() {
    let (mut random, mut proved) = (Random::new("octal", ""), 0);
    for _ in 0..400 {
        let digits: Vec<u8> = (0..random.between(1, 5)).map(|_| random.below(8) as u8).collect();
        let code: String = digits.iter().map(u8::to_string).collect();
        let (mut sequence, plain) =
            (Sequence::new(format!("0.{code}").parse().unwrap()), plain_values(&digits, 400));
        Budget::unlimited(|budget| sequence.extend_to(150, budget));
        assert_eq!(
            sequence.values().iter().map(|value| value.0).collect::<Vec<_>>(),
            plain[..150],
            "{code}"
        );
        if let Some(Period { start, length }) = sequence.period() {
            let holds = |start: usize, length: usize| {
                (start..400 - length).all(|n| plain[n] == plain[n + length])
            };
            assert!(holds(start, length) && (start == 0 || !holds(start - 1, length)), "{code}");
            assert!(!(1..length).any(|shorter| holds(150, shorter)), "{code}");
            proved += 1;
        }
    }
    assert!(proved > 50);
}

#[test]
fn codes_are_read_as_people_write_them() {
    for (written, meant) in [
        (".6", "0.6"),
        (" 0.137. ", "0.137"),
        ("０·０７", "0.07"),
        ("0,77", "0.77"),
        ("0.0700", "0.07"),
        ("0.0", "0.0"),
        ("{1,3,4}", "{1,3,4}"),
        ("{ 4, 1 3; 1 }.", "{1,3,4}"),
        ("0.3033", "{1,3,4}"),
        ("{200}", "{200}"),
    ] {
        assert_eq!(written.parse::<Code>().unwrap().to_string(), meant);
    }
}

#[test]
fn a_bad_code_names_its_cause() {
    for (written, cause) in [
        ("0.18", "“8” is not one"),
        ("0.123456701", "at most 8 digits"),
        ("137", "not a code"),
        ("4.07", "not a code"),
        ("0.", "not a code"),
        ("{}", "missing"),
        ("{0}", "from 1 to 200"),
        ("{1,x}", "“x”"),
        ("{1,3", "not a code"),
    ] {
        let message = written.parse::<Code>().unwrap_err().into();
        assert!(Language::english().say(&message).contains(cause), "{written}");
    }
}
