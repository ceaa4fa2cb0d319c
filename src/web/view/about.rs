//! The rules, the history and further reading.

use yew::Html;

use super::widgets::*;

const SECTIONS: &[(&str, &[&str])] = &[
    (
        "The rules",
        &[
            "Skittles stand at numbered places on a circle. Two players take turns. A move knocks down two skittles that stand side by side, and the last place is next to the first. Whoever makes the last move wins.",
            "Click or tap the gap between two skittles, or pick one skittle and then its neighbour. With a keyboard, the arrows walk through the moves and Enter plays one. The + and − keys change the number of places.",
        ],
    ),
    (
        "Where it comes from",
        &[
            "T. R. Dawson posed a puzzle about two lines of chess pawns in the 1930s. It is now called Dawson’s Chess. In 1956 Richard Guy and Cedric Smith gave each row a number, its Grundy value, and proved that the numbers end up repeating every 34.",
            "This game has the values of Dawson’s Chess, shifted by one: a row of n + 1 skittles here is worth the same as n there. The computer plays from those values. Playing on a circle follows Alexander Bogomolny’s applet at Cut the Knot.",
        ],
    ),
    (
        "Other ways to play",
        &[
            "Settings has two sister games. In Kayles you knock down one skittle or two neighbours. In Dawson’s Chess a skittle falls with its standing neighbours. Each can be played so that the last move loses, as Dawson first asked. That is called misère play.",
        ],
    ),
    (
        "Further reading",
        &[
            "Elwyn Berlekamp, John Conway and Richard Guy, Winning Ways for Your Mathematical Plays, volume 1.",
            "Richard Guy, Fair Game: How to Play Impartial Combinatorial Games.",
        ],
    ),
];

pub fn view(send: &Sender) -> Html {
    let mut children = Vec::new();
    for (heading, paragraphs) in SECTIONS {
        children.push(text("h3", "", heading));
        children.extend(paragraphs.iter().map(|words| paragraph(words)));
    }
    panel("About", send, children)
}
