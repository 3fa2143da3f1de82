export const checkedAnswers = {
  title: 'Teaching Small Language Models Arithmetic by Trial and Error',
  abstract:
    'We apply reinforcement learning to a language model, sampling a group of rollouts for each prompt and giving a binary reward when the final answer is correct. Policy optimization on these outcomes lengthens the reasoning and raises pass@1 on competition mathematics.',
};

export const groupRelative = {
  title: 'Steadier GRPO for Spreadsheet Formulas',
  abstract:
    'GRPO often collapses on spreadsheet tasks. We add a warm-up to GRPO and find that the model writes better formulas than with plain GRPO.',
};

export const screens = {
  title: 'Finishing Errands on a Phone from Screenshots',
  abstract:
    'Our agent uses a vision-language model to read screenshots, then taps and types over many steps to complete tasks in mobile apps. It recovers from wrong actions and completes more long-horizon tasks than earlier agents.',
};

export const loans = {
  title: 'Credit Assignment Rules for Small Business Loans',
  abstract:
    'Banks estimate credit risk from repayment records. We compare gradient boosting with scorecards for predicting default.',
};

export const soil = {
  title: 'Mapping Soil Moisture with Kriging',
  abstract:
    'We interpolate sparse field measurements and compare three variograms on upland farms.',
};

export const hospitals = {
  title: 'Federated Learning across Rural Hospitals',
  abstract: 'Clients keep their records and send only gradients to a server for aggregation.',
};

export const stragglers = {
  title: 'Aggregating Updates from Slow Clients',
  abstract:
    'In federated training, clients with non-IID local data send updates to a central server. We reweight the aggregation to cut communication rounds while preserving privacy.',
};

export const tides = {
  title: 'Predicting Tidal Surges in Estuaries',
  abstract:
    'Harbour pilots need warning of tidal surges. We combine buoy readings, wind and river discharge to predict the water level in three estuaries.',
};

export const moreTides = {
  title: 'Tidal Surges and River Discharge in Shallow Estuaries',
  abstract: 'From buoy readings and wind we predict the water level that harbour pilots will meet.',
};
