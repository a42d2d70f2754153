module.exports = {
  DIALOG: ".swal2-modal",
  MESSAGE: "#swal2-content",
  INPUT: ".swal2-input",
  INPUT_ERROR: ".swal2-validationerror",
  CONFIRM: ".swal2-confirm",
  CANCEL: "//div[@class='swal2-buttonswrapper']/button[2]",
  STEPS: "ul.swal2-progresssteps > li.swal2-progresscircle",
};
