use super::prelude::*;

/// From one dot to the next.
const PITCH: usize = 10;

/// Rows of skittles, very small.
#[autoprops]
#[component]
pub fn Dots(
    rows: &Vec<usize>,
    /// How many skittles have fallen between the rows. With none, they stand one place apart.
    #[prop_or_default]
    fallen: &usize,
) -> Html {
    // Dashes of no length with round caps make the dots.
    let dots = |from: usize, count: usize| match count {
        0 => String::new(),
        _ => format!("M{} 5h{}", from * PITCH + 5, (count - 1) * PITCH + 1),
    };
    let (mut standing, mut gone, mut places) = (String::new(), String::new(), 0);
    for (index, &row) in rows.iter().enumerate() {
        if index > 0 {
            gone += &dots(places, *fallen);
            places += fallen.max(&1);
        }
        standing += &dots(places, row);
        places += row;
    }
    html! {
        <svg class="dots" viewBox={format!("0 0 {} {PITCH}", (places * PITCH).max(1))} ~style={format!("--dots:{places}")} aria-hidden="true">
            <path class="under" d={standing.clone()} />
            <path class="standing" d={standing} />
            <path class="gone" d={gone} />
        </svg>
    }
}
