const names = ['Budget.xlsx', 'Roadmap.pdf', 'Logo.svg'];
const files = document.querySelector('#files');

function render() {
  files.replaceChildren();
  for (const name of names) {
    const row = files.insertRow();
    row.insertCell().textContent = name;
    for (const [label, action] of Object.entries({ Details: details, Share: share, Delete: deleteFile })) {
      const button = Object.assign(document.createElement('button'), { textContent: label });
      button.addEventListener('click', () => action(name));
      row.insertCell().append(button);
    }
  }
}

const details = (name) =>
  ask({ title: name, text: 'Last changed on 4 March', showCloseButton: true, confirmButtonText: 'Download' });

async function share(name) {
  const inputOptions = { view: 'Can view', comment: 'Can comment', edit: 'Can edit' };
  const access = await ask({ title: `Share ${name}`, input: 'radio', inputOptions, confirmButtonText: 'Create link' });
  if (access) await ask({ icon: 'success', title: 'Sharing', text: `Anyone with the link can ${access}.` });
}

async function deleteFile(name) {
  const sure = await ask({
    icon: 'warning',
    title: 'Are you sure?',
    text: `${name} will be deleted for everyone.`,
    showCancelButton: true,
    confirmButtonText: 'Yes, delete it',
    cancelButtonText: 'Keep it',
  });
  if (!sure) return;
  names.splice(names.indexOf(name), 1);
  render();
}

document.querySelector('#new-folder').addEventListener('click', async () => {
  const check = (value) => (names.includes(value) ? 'That name is taken' : undefined);
  const name = await ask({ title: 'New folder', input: 'text', inputPlaceholder: 'Folder name', check, showCancelButton: true });
  if (!name) return;
  names.push(name);
  render();
});

document.querySelector('#invite').addEventListener('click', async () => {
  const step = (index, options) =>
    ask({ progressSteps: ['1', '2', '3'], currentProgressStep: index, confirmButtonText: 'Next', ...options });
  const email = await step(0, { title: 'Who is it?', input: 'email' });
  const role = email && (await step(1, { title: 'Their role', input: 'select', inputOptions: { member: 'Member', admin: 'Admin' } }));
  const sure = role && (await step(2, { title: 'Ready?', text: `${email} joins as ${role}.`, confirmButtonText: 'Send' }));
  if (sure) await ask({ icon: 'success', title: 'Invitation', text: `Recipient: ${email}` });
});

render();
