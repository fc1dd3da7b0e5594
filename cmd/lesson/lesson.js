// Each element of class "states" has one child for each position of its lab's slider.
// All that the slider does is choose which of them shows.
for (const lab of document.querySelectorAll(".lab")) {
  const slider = lab.querySelector("input");
  const show = () => {
    for (const states of lab.querySelectorAll(".states")) {
      states.querySelector(":scope > .on").classList.remove("on");
      states.children[slider.value].classList.add("on");
    }
    slider.setAttribute("aria-valuetext", lab.querySelector(".alpha > .on").textContent);
  };
  slider.addEventListener("input", show);
  slider.hidden = false;
  show();
}
