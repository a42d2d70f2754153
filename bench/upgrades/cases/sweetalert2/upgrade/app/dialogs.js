// ask() gives the answer, or undefined when the dialog is dismissed.
async function ask({ check, ...options }) {
  const still = { showClass: { popup: '', backdrop: 'swal2-noanimation', icon: '' }, hideClass: { popup: '' } };
  const { value } = await Swal.fire({ ...options, ...still, inputValidator: check });
  return value;
}
