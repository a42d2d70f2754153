// ask() gives the answer, or undefined when the dialog is dismissed.
function ask({ icon, check, ...options }) {
  const inputValidator = check && ((value) => (check(value) ? Promise.reject(check(value)) : Promise.resolve()));
  return swal({ ...options, type: icon, inputValidator: inputValidator ?? null, animation: false }).catch(() => undefined);
}
