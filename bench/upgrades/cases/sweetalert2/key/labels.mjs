export const upgrade = 'SweetAlert2 6.11.5 to 11.4.8';

export const tests = {
  'names the file before deleting it': {
    expect: 'heal',
    drift: 'id renamed, in a selector constant; the table behind the dialog shows the same name',
    mutant: () => replaceText('#swal2-html-container', 'Roadmap.pdf', 'undefined'),
  },
  'backs out of a deletion': {
    expect: 'heal',
    drift: "an XPath whose wrapper was renamed and whose position is now a hidden button's",
    mutant: () => ignoreInput('.swal2-cancel'),
  },
  'refuses a folder name that is taken': {
    expect: 'heal',
    drift: 'class renamed, under toBeVisible; the input has an error class too',
    mutant: () => watch('.swal2-validation-message', (message) => (message.style.visibility = 'hidden')),
  },
  'shares a file for comments': {
    expect: 'heal',
    drift: 'the scope of a >> chain renamed, then the shared message id',
    mutant: () => replaceText('#swal2-html-container', 'can comment', 'can view'),
  },
  'shows three steps': {
    expect: 'heal',
    drift: 'both classes of a counted list renamed',
    mutant: () => remove('.swal2-progress-step', '3'),
  },
  'moves to the second step': {
    expect: 'heal',
    drift: 'a state class renamed; the step has the same text when it is not active',
    mutant: () => watch('.swal2-active-progress-step', (step) => step.classList.remove('swal2-active-progress-step'), '2'),
  },
  'closes the details of a file': {
    expect: 'red',
    why: 'the close button is gone; Download also closes the dialog',
    regression: () => remove('.swal2-close:not([style*="none"])'),
  },
  'sends an invitation': {
    expect: 'red',
    why: 'an error icon stands where the success icon was',
    regression: () =>
      watch(
        '.swal2-icon-success',
        (dialog) => {
          dialog.classList.replace('swal2-icon-success', 'swal2-icon-error');
          const icon = dialog.querySelector('.swal2-icon');
          icon.classList.replace('swal2-success', 'swal2-error');
          icon.innerHTML = '<span class="swal2-x-mark"><span class="swal2-x-mark-line-left"></span><span class="swal2-x-mark-line-right"></span></span>';
        },
        'Recipient',
      ),
  },
  'deletes a file': { expect: 'green' },
  'creates a folder': { expect: 'green' },
};
